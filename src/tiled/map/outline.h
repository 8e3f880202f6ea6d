/* Polygons and lines, as arrays of CaveVec. */
#pragma once

#include "dungeon/tiles/grid.h"

gboolean cave_outline_holds (const GArray *polygon, CaveVec point);

/* Each paints a grid that lies at `bounds`, and gives the number of steps that it took. The first
 * paints the tiles whose middles a polygon holds, and the second those that a line runs through. */
gsize cave_outline_fill (const GArray *polygon, CaveGrid *grid, CaveArea bounds, CaveTile tile);
gsize cave_outline_trace (const GArray *line, CaveGrid *grid, CaveArea bounds, CaveTile tile);
