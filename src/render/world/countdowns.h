/* A dial beside whatever is about to go off by itself. */
#pragma once

#include "render/objects/object-drawing.h"

/* In ticks. All zero while no time runs. */
typedef struct
{
  int left, whole;
} CaveCountdown;

/* Its own time or, if that is what keeps it as it is, a source's. A timer's turns do not count. */
CaveCountdown cave_object_countdown (const CaveWorld *world, const CaveObject *object);

/* `objects` is a GArray of CaveDrawnObject. */
void cave_draw_countdowns (CavePainter *painter, const CaveWorld *world, const GArray *objects);
