/* Shared by event-effects.c, which makes effects, and effects.c, which ages and draws them. */
#pragma once

#include "render/world/boss-deaths.h"
#include "render/world/effects.h"
#include "render/world/flares.h"
#include "render/world/hit-marks.h"
#include "render/world/particles.h"

#define CAVE_KICK 0.09 /* In tiles. */

struct _CaveEffects
{
  const CaveWorld *world;
  CavePhysics physics;
  double since_landing[CAVE_MOST_PLAYERS];
  CaveRandom random;
  CaveParticles particles;
  CaveDebris debris;
  CaveHitMarks marks;
  CaveFlares flares;
  CaveBossDeaths boss_deaths;
  double shake_strength, shake_duration, shake_left;
  CaveVec kick; /* Of the camera, by a heavy weapon. */
};

/* At each burst of a boss's death, and at its end. */
void cave_effects_crack_boss (CaveEffects *self, const CaveBossDeath *death);
void cave_effects_shatter_boss (CaveEffects *self, const CaveBossDeath *death);
