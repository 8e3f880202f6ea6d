/* A whole floor as a picture file. */
#pragma once

#include <cairo.h>

#include "sim/logs/heat.h"

GBytes *cave_encode_png (cairo_surface_t *picture);

/* Of the dungeon's first floor, which is painted, under `heat` unless that is NULL. */
GBytes *cave_draw_png (const CaveDungeon *painted, const CaveHeat *heat);
