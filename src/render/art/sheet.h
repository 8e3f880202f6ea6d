/* One file of the art, in a skin, rasterised at one size. A creature's takes the time of several
 * frames, so a sheet is a job for the raster queue. */

#pragma once

#include "dungeon/media/picture.h"
#include "render/art/svg.h"
#include "render/pixels/raster-queue.h"

typedef struct
{
  CaveRasterJob job;
  const CaveArt *art;
  CaveSkin skin;
  CavePng *png; /* The skin's, until it is made; may be NULL. */
  int side;     /* Of a frame. */
  int frame;    /* The only one that it holds, or CAVE_ALL_FRAMES. */
  /* In bytes: its pixels or, if it is small, as many as take about as long as its shapes do. */
  gsize cost;

  cairo_surface_t *surface;
} CaveSheet;

/* `tile` is in pixels. A name that has no file gives the fallback picture. */
CaveSheet *cave_sheet_new (const char *folder, const char *name, CaveSkin skin, double tile,
                           int frame);

/* Rasterises it now, if that has not been done. Transfer none. `side` is that of a frame. */
cairo_surface_t *cave_sheet_get (CaveSheet *self, int *side);
