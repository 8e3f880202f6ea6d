/* Draws a world as a director frames it, without waiting for art: the terrain ahead of the camera
 * is ordered early, and a zoom stretches a picture at a size that is ready. */
#pragma once

#include "render/director.h"
#include "render/moment.h"

typedef struct
{
  CaveStage *stage;
  const CaveDirector *director;
  int drawn_tile; /* The size at which the art is ready. */
} CaveLens;

/* For a new floor, or a new size of picture, once the director has aimed. */
void cave_lens_get_ready (CaveLens *self, double scale);

void cave_lens_draw (CaveLens *self, const CaveMoment *moment);
