/* One file of the art at one size. A creature's takes several frames' time to rasterise, so a sheet
 * is a piece that a workshop can make. */

#pragma once

#include <cairo.h>

#include "render/pixels/raster-queue.h"

#define CAVE_FRAMES_IN_ROW 4

#define CAVE_ALL_FRAMES (-1)

typedef struct
{
  CaveRasterJob job;
  const char *folder, *name;
  int side;          /* Of a frame. */
  int columns, rows; /* In the file. */
  int frame;         /* The only one that it holds, or CAVE_ALL_FRAMES. */
  /* In bytes: its pixels or, if it is small, as many as take about as long as its shapes do. */
  gsize cost;

  cairo_surface_t *surface;
} CaveSheet;

/* The names are static or interned. `tile` is the pixels for 64 of the art's units. */
CaveSheet *cave_sheet_new (const char *folder, const char *name, double tile, int frame);

/* Rasterises it now, if that has not been done. Transfer none. `side` is that of a frame. */
cairo_surface_t *cave_sheet_get (CaveSheet *self, int *side);
