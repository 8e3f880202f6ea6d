/* Where many plays of one floor went, and where they came to grief. */
#pragma once

#include "sim/world.h"

/* What hurt the player. */
typedef struct
{
  const CaveHarm *harm;
  const char *attacker; /* Interned: a kind of enemy; or NULL. */
  const char *title;    /* Interned: what that is shown as. */
} CaveCause;

/* A death; or, with no harm, the place at which a bot gave up. */
typedef struct
{
  int play; /* Which of them, from 0. */
  int floor, tick;
  CaveVec position;
  CaveCause cause;
} CaveMishap;

typedef struct
{
  CaveArea area;
  int *visits; /* For each tile, in rows. */
  int most_visits;
  GArray *mishaps;
} CaveHeat;

CaveHeat *cave_heat_new (const CaveFloor *painted);
void cave_heat_free (CaveHeat *self);

/* Any number of threads may call it at once. */
void cave_heat_visit (CaveHeat *self, CaveVec position);

/* Once they have all finished. */
void cave_heat_settle (CaveHeat *self);

/* The mishap that is nearest to the point, within so many tiles; or NULL. */
const CaveMishap *cave_heat_find_mishap (const CaveHeat *self, CaveVec point, double within);

/* One who fell out of the floor is marked where they left it. */
static inline CaveVec
cave_heat_place (const CaveHeat *self, const CaveMishap *mishap)
{
  return cave_vec (mishap->position.x, MIN (mishap->position.y, self->area.height - 0.5));
}

static inline gboolean
cave_mishap_is_death (const CaveMishap *self)
{
  return self->cause.harm != NULL;
}
