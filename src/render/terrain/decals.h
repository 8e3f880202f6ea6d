/* The ornaments that lie flat. They are painted with the ground, so that they take its light and
 * hide nothing. */
#pragma once

#include "render/art/sprites.h"
#include "sim/world.h"

/* Transfer full: a copy of what painting needs, which threads may share. `world` may be NULL. */
GArray *cave_list_decals (const CaveFloor *floor, const CaveCatalogue *catalogue,
                          const CaveWorld *world);
gboolean cave_decals_equal (const GArray *a, const GArray *b);

/* Both take the tiles of a chunk. */
guint64 cave_decals_hash (const GArray *decals, guint64 hash, CaveArea area);
void cave_decals_paint (const GArray *decals, cairo_t *cr, CaveSprites *sprites, CaveView view,
                        CaveArea area, int tile);

/* Whether so many reach those tiles that painting them might leave some out. */
gboolean cave_decals_are_heaped (const GArray *decals, CaveArea area);
