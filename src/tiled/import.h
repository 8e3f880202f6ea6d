/* Reads a map of Tiled's, .tmx or .tmj, as a dungeon of one floor. */
#pragma once

#include "dungeon/dungeon.h"

/* A tile that the map uses, or a class of objects. */
typedef struct
{
  char *id;            /* Plain text, unique in the map: what --map and the designer know it by. */
  int count;           /* Of the places where it is used. */
  const char *meaning; /* Interned: what its class says that it is; NULL if that says nothing. */
  const char *picture; /* The path of the image that it is cut from; may be NULL, or missing. */
  CaveArea cut;        /* In that image's pixels; empty for all of it. */
  char *class_name;    /* Plain text; may be NULL. */
} CaveTiledPiece;

typedef struct _CaveTiledMap CaveTiledMap;

/* By its extension. */
gboolean cave_is_tiled_path (const char *path);
gboolean cave_is_tmx_path (const char *path);

/* A tileset or a template that is missing fails with G_IO_ERROR_NOT_FOUND, and is named. */
CaveTiledMap *cave_tiled_map_load (const char *path, GError **error);
/* `folder` is where the files that it names are. If it is NULL, none is read. */
CaveTiledMap *cave_tiled_map_parse (GBytes *bytes, gboolean is_xml, const char *folder,
                                    GError **error);
void cave_tiled_map_free (CaveTiledMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveTiledMap, cave_tiled_map_free)

/* Transfer none: CaveTiledPiece, the most used first. */
const GPtrArray *cave_tiled_map_get_pieces (const CaveTiledMap *self);

/* `meanings` goes from a piece's id to what it is, and overrules its class; it may be NULL. A tile
 * that still has no meaning is open ground, and `warnings`, which may be NULL, lists those. */
CaveDungeon *cave_tiled_map_to_dungeon (const CaveTiledMap *self, GHashTable *meanings,
                                        GPtrArray *warnings, GError **error);

/* All that a piece can be, interned and ending with NULL: "nothing" first, then tiles, objects,
 * areas, kinds of enemy and items. Transfer none. */
const char *const *cave_tiled_list_meanings (void);
/* The one that a class or a typed word names, such as "spawn" for "Start"; or NULL. */
const char *cave_tiled_find_meaning (const char *word);
/* Translated. Transfer none. */
const char *cave_tiled_meaning_title (const char *meaning);
