/* What a floor's tints come to on each tile, so that painting them costs by area and not by count.
 * A tint gives what is under it its hue and some of its lightness. Of those beneath the top one,
 * little but the lightness is left, so they count as one wash. */
#pragma once

#include "dungeon/floor.h"
#include "render/blit.h"

typedef struct _CaveGlaze CaveGlaze;

/* Transfer full. `last` may be NULL; it is given back if it is of the same tints. A glaze never
 * changes, so threads may share it. */
CaveGlaze *cave_glaze_new (const CaveFloor *floor, CaveGlaze *last);
CaveGlaze *cave_glaze_ref (CaveGlaze *self);
void cave_glaze_unref (CaveGlaze *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveGlaze, cave_glaze_unref)

/* Adds all that painting those tiles would depend on. */
guint64 cave_glaze_hash (const CaveGlaze *self, guint64 hash, CaveArea area);

/* On an image of just that area. A tint reaches `overhang` pixels into tiles that have none. What
 * is clear stays so. */
void cave_glaze_paint (const CaveGlaze *self, cairo_surface_t *surface, CaveArea area, int tile,
                       int overhang);
