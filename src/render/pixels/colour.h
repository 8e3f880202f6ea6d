/* Colours, written 0xRRGGBB. */
#pragma once

#include <cairo.h>

#include "dungeon/tiles/grid.h"

typedef guint32 CaveColour;

/* The outline of every sprite, wall and letter. */
#define CAVE_COLOUR_INK 0x1b1220

#define CAVE_COLOUR_PAPER 0xfff6e0
#define CAVE_COLOUR_CHEESE 0xffd23f
#define CAVE_COLOUR_HARM 0xff5252
#define CAVE_COLOUR_PLAYER 0x5ee6ff
#define CAVE_COLOUR_SAFE 0x7cf08c

/* Red, green or blue (0, 1 or 2), from 0 to 1. */
static inline double
cave_colour_part (CaveColour colour, int part)
{
  return (colour >> (16 - 8 * part) & 0xff) / 255.0;
}

static inline void
cave_use_colour (cairo_t *cr, CaveColour colour, double alpha)
{
  cairo_set_source_rgba (cr, cave_colour_part (colour, 0), cave_colour_part (colour, 1),
                         cave_colour_part (colour, 2), alpha);
}

static inline void
cave_fill_box (cairo_t *cr, int x, int y, int width, int height)
{
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

/* Fills what lies between a box and the same box grown by `thickness`. */
static inline void
cave_fill_border (cairo_t *cr, CaveArea box, int thickness)
{
  int wide = box.width + 2 * thickness;

  cave_fill_box (cr, box.x - thickness, box.y - thickness, wide, thickness);
  cave_fill_box (cr, box.x - thickness, box.y + box.height, wide, thickness);
  cave_fill_box (cr, box.x - thickness, box.y, thickness, box.height);
  cave_fill_box (cr, box.x + box.width, box.y, thickness, box.height);
}

/* It keeps the path. */
static inline void
cave_stroke_path (cairo_t *cr, CaveColour colour, double alpha, double width)
{
  cave_use_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}
