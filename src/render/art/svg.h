/* A file of the art as pixels. */
#pragma once

#include <cairo.h>

#include "render/art/art.h"

#define CAVE_ALL_FRAMES (-1)

/* One frame or all, each of so many pixels a side. */
cairo_surface_t *cave_art_rasterise (const CaveArt *self, int side, int frame);
