/* A part of the HUD goes see-through while a player or a threat is under it. */
#pragma once

#include "render/painter/painter.h"
#include "sim/world.h"

/* Starts zeroed. */
typedef struct
{
  double updated_at; /* The painter's time. */
  double clearness;  /* From 0 to 1. */
} CaveClearing;

/* Whether a player or a threat is under those pixels, or very nearly. */
gboolean cave_box_covers_anyone (const CaveCamera *camera, CaveArea pixels, const CaveWorld *world);

/* Once in each picture, with the boxes that the part takes. Returns the opacity to draw it with. */
double cave_clearing_update (CaveClearing *self, const CavePainter *painter, const CaveWorld *world,
                             const CaveArea *boxes, int count);
