/* Hands a document to json-glib a piece at a time, since its trees take hundreds of bytes for a
 * value. A small value is parsed whole. In a large one, each list, object and long string is only a
 * stand-in of the same type until it is opened; so what nobody reads is never parsed.
 *
 * A piece is opened at a place, and lasts until it is closed: see cave_reader_leave (). */
#pragma once

#include "base/json/text.h"
#include "base/json/types.h"

/* In bytes of text. */
#define CAVE_LARGEST_PIECE 65536

typedef struct _CavePieces CavePieces;

CavePieces *cave_pieces_new (void);
void cave_pieces_free (CavePieces *self);

/* The root of a document that has been scanned. Transfer none, here and below. */
JsonNode *cave_pieces_add (CavePieces *self, GBytes *scanned, gsize place);

/* Where the text has a node that is a stand-in, or whose key is cut short; otherwise NULL. */
const CaveJsonMember *cave_pieces_find (const CavePieces *self, JsonNode *node);

/* Each takes any node of its types, and gives what it stands for. */
JsonNode *cave_pieces_open_container (CavePieces *self, JsonNode *node, gsize place);
const char *cave_pieces_open_string (CavePieces *self, JsonNode *node, gsize place);

/* Closes those that were opened at later places than this. */
void cave_pieces_close_after (CavePieces *self, gsize place);
