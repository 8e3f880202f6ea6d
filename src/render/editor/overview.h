/* A painted floor as a small, plain map. Its cost does not grow with the floor's size. */
#pragma once

#include <cairo.h>

#include "dungeon/definitions/catalogue.h"
#include "dungeon/floor.h"

/* `route`, which may be NULL, holds a CaveCell for each tile of a line to draw on it. */
cairo_surface_t *cave_draw_overview (const CaveFloor *floor, const CaveCatalogue *catalogue,
                                     int width, int height, const GArray *route);
