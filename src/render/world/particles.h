/* Crumbs, puffs and sparks: how they fly, and how they are drawn. */
#pragma once

#include "base/random.h"
#include "render/world/debris.h"
#include "sim/motion/physics.h"

/* Past this, new ones are dropped. */
#define CAVE_MOST_PARTICLES 2048

typedef struct
{
  const char *name;
  gboolean falls; /* Debris keeps one frame and bounces; the rest play their frames once. */
  double speed, life;
  int grow;
  gboolean stays; /* Where it comes to rest. */
} CaveBurst;

typedef struct
{
  const CaveBurst *burst;
  CaveVec position, velocity;
  double height, rise;
  double age, life;
  int frame;
} CaveParticle;

typedef struct
{
  CaveParticle at[CAVE_MOST_PARTICLES];
  int count;
} CaveParticles;

/* `kind` is static. `drift` is added to each particle's own direction. */
void cave_particles_add (CaveParticles *self, CaveRandom *random, const CaveBurst *kind, int count,
                         CaveVec position, CaveVec drift);
void cave_particles_advance (CaveParticles *self, const CavePhysics *physics, double seconds,
                             CaveDebris *debris);
void cave_particles_draw (const CaveParticles *self, CavePainter *painter);
