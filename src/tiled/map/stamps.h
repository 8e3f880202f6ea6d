/* A map as Tiled shows it, for whoever would draw that. Lengths are in the map's tiles. */
#pragma once

#include "tiled/map/map.h"

/* FALSE to stop. */
typedef gboolean (*CaveTiledStampFunc) (const CaveTiledStamp *stamp, gpointer data);

/* From the bottom up, without hidden layers. */
void cave_tiled_map_foreach_stamp (const CaveTiledMap *self, CaveTiledStampFunc func,
                                   gpointer data);
