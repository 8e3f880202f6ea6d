/* What the pieces of one map mean. */
#pragma once

#include "tiled/map/map.h"

/* What a designer says of one map, over what it says of itself. */
typedef struct
{
  int view; /* A CaveView; or −1 for the map's own. */
  /* Whether a piece that collides, and has no other meaning, is a wall. So it is until a class, or
   * a rule for a tile or a class, has said what the walls are. */
  gboolean infers_walls;
  guint n_pieces;
  const char *meanings[]; /* By a piece's index: interned, or NULL. */
} CaveTiledLegend;

/* Both are freed with g_free (). */
CaveTiledLegend *cave_tiled_legend_new (const CaveTiledMap *map);
CaveTiledLegend *cave_tiled_legend_copy (const CaveTiledLegend *self);

/* `name` is a tile's id, a class, an object's name, layer:NAME or property:NAME, in any letter
 * case. FALSE if the map has nothing of that name. */
gboolean cave_tiled_legend_add_rule (CaveTiledLegend *self, const CaveTiledMap *map,
                                     const char *name, const char *meaning);
/* NULL if nothing says what it is. */
const char *cave_tiled_legend_get (const CaveTiledLegend *self, const CaveTiledPiece *piece);

/* The tiles that become the floor. */
CaveArea cave_tiled_map_get_bounds (const CaveTiledMap *self, const CaveTiledLegend *legend);
