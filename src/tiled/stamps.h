/* A map as Tiled shows it, for whoever would draw that. Lengths are in the map's tiles. */
#pragma once

#include "tiled/import.h"

/* Of a tile's number. The diagonal one is made first. */
#define CAVE_TILED_FLIP_ACROSS (1U << 31)
#define CAVE_TILED_FLIP_DOWN (1U << 30)
#define CAVE_TILED_FLIP_DIAGONAL (1U << 29)

/* One place where a piece is used. */
typedef struct
{
  const CaveTiledPiece *piece;
  CaveVec middle, size;
  double rotation; /* In degrees, clockwise about the middle. */
  guint32 flips;
  const GArray *outline; /* Of CaveVec, for a polygon or a line; otherwise NULL. */
  gboolean is_closed;
} CaveTiledStamp;

/* FALSE to stop. */
typedef gboolean (*CaveTiledStampFunc) (const CaveTiledStamp *stamp, gpointer data);

/* From the bottom up, without hidden layers. */
void cave_tiled_map_foreach_stamp (const CaveTiledMap *self, CaveTiledStampFunc func,
                                   gpointer data);

/* The tiles that become the floor. */
CaveArea cave_tiled_map_get_bounds (const CaveTiledMap *self, const CaveTiledLegend *legend);
/* In pixels. */
CaveVec cave_tiled_map_get_tile_size (const CaveTiledMap *self);
