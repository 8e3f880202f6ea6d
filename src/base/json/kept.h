/* A value that is kept for writing back, as text. Copies share it, in any thread. */
#pragma once

#include "base/json/reader.h"
#include "base/json/writer.h"

typedef struct _CaveKept CaveKept;

/* Of a node that this reader has given. */
CaveKept *cave_kept_new (const CaveReader *reader, JsonNode *node);
/* Adds a member to an object that is not shared yet. NULL stands for an empty one. */
void cave_kept_add (CaveKept **object, const CaveReader *reader, const char *key, JsonNode *node);
/* The same under a longer key. The prefix must need no escaping. */
void cave_kept_add_prefixed (CaveKept **object, const CaveReader *reader, const char *prefix,
                             const char *key, JsonNode *node);

/* Each takes NULL too. */
CaveKept *cave_kept_ref (CaveKept *self);
void cave_kept_unref (CaveKept *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveKept, cave_kept_unref)

CaveJsonText cave_kept_text (const CaveKept *self);

/* As cave_reader_open (). */
JsonNode *cave_kept_open (CaveKept *self, CaveReader *reader);
