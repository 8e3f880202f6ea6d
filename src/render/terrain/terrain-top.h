/* Paints the parts of a top-down floor that never move: ground, pools, walls and scattered detail.
 * This is slow, so terrain.c keeps what it paints. */
#pragma once

#include "render/art/sprites.h"
#include "render/art/theme.h"
#include "render/pixels/camera.h"
#include "render/terrain/contour.h"

/* How a tile looks depends on the tiles up to this far away. */
#define CAVE_TERRAIN_REACH 3

/* With tiles of fewer pixels than this, a floor is drawn as a plain map. */
#define CAVE_SMALLEST_DETAILED_TILE 8

/* `cr` is on an image of just that area, and counts pixels from the corner of tile 0, 0. `sprites`
 * are at the same size of tile. */
void cave_terrain_top_paint (cairo_t *cr, CaveSprites *sprites, const CaveFloor *floor,
                             const CaveThemeArt *art, const GArray *decals, CaveArea area,
                             int tile);

/* The tiles whose look depends on those. Painted on their own, they match the rest exactly. */
CaveArea cave_terrain_top_find_touched (CaveArea edited);

CaveColour cave_terrain_map_colour (const CaveFloor *floor, CaveTile tile);
/* One colour for each tile that is not wall, on an image of just that area. */
void cave_terrain_paint_map (cairo_surface_t *map, const CaveFloor *floor, CaveArea area, int tile);

/* The frame of the glowing growth that stands on this tile's rock, or −1. */
int cave_terrain_top_growth (const CaveGrid *grid, CaveCell cell, CaveVec *position);
