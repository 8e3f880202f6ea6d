/* One file of the art at one size. A creature's takes several frames' time to rasterise, so a sheet
 * is a piece that a workshop can make. */

#pragma once

#include <cairo.h>

#include "render/workshop.h"

#define CAVE_FRAMES_IN_ROW 4

typedef struct _CaveSheet CaveSheet;

/* The names are static or interned. `tile` is the pixels for 64 of the art's units. A sheet that
 * `is_cut_short` holds its first frame alone. */
CaveSheet *cave_sheet_new (const char *folder, const char *name, double tile,
                           gboolean is_cut_short);

/* Rasterises it now, if that has not been done. Transfer none. `side` is that of a frame. */
cairo_surface_t *cave_sheet_get (CaveSheet *self, int *side);
