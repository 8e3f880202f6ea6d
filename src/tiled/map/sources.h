/* Reads the files that a map names: tilesets and templates. */
#pragma once

#include "tiled/map/map-private.h"

/* From either form. */
CaveNode *cave_tiled_parse (GBytes *bytes, CaveTiledCost *spent, GError **error);

typedef gpointer (*CaveSourceFunc) (CaveTiledMap *map, CaveReader *reader, const CaveNode *root,
                                    const char *folder);

/* What `read` makes of the file that a map names. Each is read once, and kept in `cache`. */
gpointer cave_tiled_read_source (CaveTiledMap *map, CaveReader *reader, const char *folder,
                                 const char *name, GHashTable *cache, CaveSourceFunc read);

/* Gives an error about this tree its line, if that is XML, and its file, which may be NULL. */
void cave_tiled_place_error (GError **error, const CaveNode *root, const char *file);
