/* How far each pixel is from the outline of a set of tiles. Any fill or stroke of that outline
 * follows from it with a few sums, where Cairo would work the whole path out again for each. A
 * pixel's figure does not depend on which others are measured, so a part can be painted anew. */
#pragma once

#include "render/pixels/simd.h"
#include "render/terrain/contour.h"

/* In tiles. Greater distances count as this. */
#define CAVE_SHORE_REACH 0.43

typedef float CaveFloats __attribute__ ((vector_size (4 * CAVE_LANES), aligned (4), may_alias));
typedef gint32 CaveIntegers __attribute__ ((vector_size (4 * CAVE_LANES), aligned (4), may_alias));

#define CAVE_MAGNITUDES(floats) ((CaveFloats) ((CavePixels) (floats) &0x7fffffff))

typedef struct
{
  CaveArea box; /* In pixels from the corner of tile 0, 0. */
  gssize stride;
  float reach;    /* In pixels, with room for a soft edge. */
  float depths[]; /* In pixels, and negative outside the set. */
} CaveShore;

/* For the pixels of `area`, and those up to `margin` pixels above, below and to the left of it,
 * which is under 0.6 of a tile. NULL if the set has no tile near. Free it with g_free (). */
CaveShore *cave_shore_new (const CaveGrid *grid, CaveTileSet set, gboolean is_built, CaveArea area,
                           int tile, int margin);

/* A row's depths from that pixel on. They may be read in whole lanes. */
static inline const float *
cave_shore_row (const CaveShore *self, int x, int y)
{
  return &self->depths[(y - self->box.y) * self->stride + x - self->box.x];
}
