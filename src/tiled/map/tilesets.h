/* Reads tilesets, and finds a tile by its number. */
#pragma once

#include "tiled/map/map-private.h"

typedef struct
{
  int first;
  CaveTileset *tileset;
} CaveTileRange;

void cave_tileset_free (gpointer tileset);

/* An entry of "tilesets", which holds one or names its file. */
gboolean cave_tiled_read_range (CaveTiledMap *map, CaveReader *reader, const CaveNode *entry,
                                const char *folder, CaveTileRange *range);

/* Transfer none. It is made when it is first asked for. */
const CaveMapTile *cave_tiled_find_tile (CaveTiledMap *map, CaveReader *reader,
                                         const CaveTileRange *ranges, guint n_ranges, guint32 gid);

/* Transfer none: a class or a tileset's name as --map can spell it. NULL stays so. */
const char *cave_tiled_keep_id (CaveTiledMap *map, const char *name);
