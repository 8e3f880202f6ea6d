/* What enemies leave on the floor: bombs about to burst, and harmful ground. enemies/perils.c has
 * the rules. */
#pragma once

#include "base/vec.h"
#include "dungeon/definitions/volley.h"
#include "sim/tick/timer.h"

#define CAVE_MOST_PERILS 192
/* A slick does no harm while it spreads, and shrinks as it dries. */
#define CAVE_SLICK_SPREADS_FOR 0.35
#define CAVE_SLICK_DRIES_FOR 0.8
/* From the side, how far above the ground a slick catches a player's middle. */
#define CAVE_SLICK_HEIGHT 0.65

/* Saves hold these as numbers. */
typedef enum
{
  CAVE_PERIL_BOMB, /* In the air, on its way to `position`. */
  CAVE_PERIL_KEG,  /* What is left of an enemy that explodes. */
  CAVE_PERIL_SLICK,
  CAVE_N_PERILS
} CavePerilType;

typedef struct
{
  CavePerilType type;
  CaveVec position, thrown_from;
  double radius; /* It hurts a player whose middle is within this. */
  double damage; /* A slick's is for each turn of the hazard timer. */
  double damage_to_enemies;
  double slick; /* The seconds for which it leaves one. */
  CaveTime left, whole;
  CaveShotLook look;
  const char *maker; /* The name of a kind. */
  int owner;         /* The index of the player who is credited with the enemies that it kills. */
} CavePeril;

static inline double
cave_peril_age (const CavePeril *self)
{
  return cave_time_seconds (self->whole - self->left);
}

/* Just now. */
static inline double
cave_slick_radius (const CavePeril *self)
{
  double grown = cave_peril_age (self) / CAVE_SLICK_SPREADS_FOR;
  double wet = cave_time_seconds (self->left) / CAVE_SLICK_DRIES_FOR;

  return self->radius * CLAMP (MIN (grown, wet), 0, 1);
}
