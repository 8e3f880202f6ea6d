/* Where the player aims: a reticle at the pointer or, for keys and a stick, at the end of a dotted
 * line. It spreads at a shot, and is crossed at a hit. */
#pragma once

#include "render/hud/hud-painter.h"
#include "render/world/interpolated-world.h"

typedef enum
{
  CAVE_RETICLE_NONE,
  CAVE_RETICLE_AT_POINTER,
  CAVE_RETICLE_AHEAD,
} CaveReticlePlace;

/* Starts zeroed. */
typedef struct
{
  CaveReticlePlace place;
  CaveVec pointer; /* In the picture's pixels. */
  int hit_left;    /* In ticks. */
} CaveReticle;

/* After each tick. */
void cave_reticle_observe (CaveReticle *self, const CaveWorld *world, const CavePlayer *player);

void cave_reticle_draw (const CaveReticle *self, const CaveHudPainter *hud,
                        const CaveInterpolatedWorld *now, const CavePlayer *player);
