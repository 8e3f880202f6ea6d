/* Gathers the tiles and objects that are alike into pieces. */
#pragma once

#include "tiled/map/map-private.h"

CaveMapPiece cave_tiled_piece_of_tile (const CaveMapTile *tile);
/* Transfer none: a copy that is now the layer's. */
CaveMapPiece *cave_tiled_add_piece (CaveTiledMap *map, CaveReader *reader,
                                    const CaveMapLayer *layer, CaveMapPiece piece);

/* As cave_tiled_keep_text (), and made fit to show. */
const char *cave_tiled_keep_name (CaveTiledMap *map, const char *name);
/* Transfer none. Each array, which may be NULL, overrules those before it. */
const char *const *cave_tiled_keep_traits (CaveTiledMap *map, const GArray *const *properties,
                                           guint n_arrays);

gboolean cave_tiled_traits_collide (const char *const *traits);
gboolean cave_tiled_layer_collides (const CaveTiledLayer *layer);
