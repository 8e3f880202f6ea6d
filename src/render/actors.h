/* Draws a world: its lit terrain and everything that is in it, between two ticks. */
#pragma once

#include "render/effects.h"
#include "sim/world.h"

typedef struct
{
  const CaveWorld *world;
  const CaveEffects *effects; /* May be NULL. */
  double blend;               /* 0 is the tick before, and 1 the latest. */
  double dead_for;            /* The seconds since the player died. */
} CaveMoment;

CaveVec cave_moment_player (const CaveMoment *self);

void cave_draw_world (CaveStage *stage, const CaveCamera *camera, const CaveMoment *moment);
