/* One frame of a sheet, turned, flipped, tinted and cropped: a job for the raster queue. */

#pragma once

#include "render/art/sheet.h"
#include "render/pixels/colour.h"

#define CAVE_TURNS 64

typedef struct
{
  const char *folder, *name; /* Static or interned; see art.h. */
  int frame;
  int turn;        /* Clockwise, in CAVE_TURNS of a circle. */
  int grow;        /* Sixteenths above or below its own size. */
  gboolean flip_x; /* Both apply before the turn. */
  gboolean flip_y;
  gboolean flash;       /* Whitened, as when hit. */
  gboolean is_dull;     /* Greyed, as without power. */
  CaveColour outline;   /* Of a second line round it; 0 for none. */
  gboolean is_budgeted; /* A dungeon chose its size or skin, so there may be any number like it. */
  CaveSkin skin;
} CaveSprite;

typedef struct
{
  CaveRasterJob job;
  CaveSprite sprite;
  CaveSheet *sheet; /* Until it is made. */
  int tile;
  int side; /* Before it is outlined and cropped. */

  cairo_surface_t *surface;
  CaveCell corner; /* Of the surface, from the frame's centre. */
} CaveRaster;

/* A turned sprite's sheet is twice the size, to stay sharp. */
CaveRaster *cave_raster_new (const CaveSprite *sprite, CaveSheet *sheet, int tile);
