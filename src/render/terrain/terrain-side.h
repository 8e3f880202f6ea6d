/* Paints the parts of a side-view floor that never move, and leaves its air clear. This is slow, so
 * terrain.c keeps what it paints. */

#pragma once

#include "render/terrain/terrain-top.h"

/* The arguments are those of cave_terrain_top_paint (). */
void cave_terrain_side_paint (cairo_t *cr, CaveSprites *sprites, const CaveFloor *floor,
                              const CaveThemeArt *art, const GArray *decals, CaveArea area,
                              int tile);

/* Whether the tile is the top of a pool, which ripples. */
gboolean cave_terrain_side_is_surface (const CaveFloor *floor, CaveCell cell);
