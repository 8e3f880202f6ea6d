/* What a floor's tints come to on each tile, so that painting them costs by area and not by count.
 * A tint gives what is under it its hue and some of its lightness. Of those beneath the top one,
 * little but the lightness is left, so they count as one wash. */
#pragma once

#include "render/pixels/blit.h"
#include "sim/world.h"

typedef struct _CaveTintMap CaveTintMap;

/* Transfer full. `last` may be NULL; it is given back if it is of the same tints. A map never
 * changes, so threads may share it. In a `world`, which may be NULL, only tints with power count.
 */
CaveTintMap *cave_tint_map_new (const CaveFloor *floor, const CaveWorld *world, CaveTintMap *last);
CaveTintMap *cave_tint_map_ref (CaveTintMap *self);
void cave_tint_map_unref (CaveTintMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveTintMap, cave_tint_map_unref)

/* Adds all that painting those tiles would depend on. */
guint64 cave_tint_map_hash (const CaveTintMap *self, guint64 hash, CaveArea area);

/* On an image of just that area. A tint reaches `overhang` pixels into tiles that have none. What
 * is clear stays so. */
void cave_tint_map_paint (const CaveTintMap *self, cairo_surface_t *surface, CaveArea area,
                          int tile, int overhang);
