/* Shots, and what they leave behind. shots/ has the rules. */
#pragma once

#include "base/vec.h"
#include "dungeon/definitions/weapon.h"
#include "sim/tick/timer.h"

#define CAVE_MOST_TRICK_SHOTS 512
#define CAVE_MOST_PUDDLES 48
#define CAVE_MOST_BEAM_PARTS 512

/* Burning and puddles hurt this often. */
#define CAVE_TICKS_IN_A_PULSE 30
#define CAVE_HIGHEST_DAMAGE 1e12

/* How many of the enemies that a shot struck last it will not strike again. */
#define CAVE_STRIKES_REMEMBERED 4
/* For which a swing bats shots back. */
#define CAVE_SWING_SECONDS 0.25

/* A hostile shot, or a player's plain one. There can be thousands, so it is kept small. */
typedef struct
{
  CaveVec position, previous, velocity;
  double damage, radius, knockback;
  CaveTime life;
  CaveShotLook look;
  gboolean hostile;
  const char *shooter; /* The kind that fired it; NULL for a player or a trap. */
  int owner;           /* The index of the player who fired it, unless it is hostile. */
  gboolean pierces;    /* Every enemy, for less damage each time. */
  int bounces;
  double slow, slow_time;
  gboolean is_new; /* It strikes even what it was touching already. */
} CaveProjectile;

/* What a shot has left to do, in the units of the stats with these names. */
typedef struct
{
  int pierce, split, chain;
  gboolean returns;
  double homing, explode, burn, chill, orbit, puddle;
} CaveShotEffects;

typedef enum
{
  CAVE_COURSE_OUTWARD,
  CAVE_COURSE_ORBITING,
  CAVE_COURSE_OVERSHOOTING, /* It is spent, and about to turn back. */
  CAVE_COURSE_RETURNING,
} CaveShotCourse;

/* A player's shot that has an effect, or is not fired in the plain way. These have a pool of their
 * own, so that no number of them keeps an enemy from firing. */
typedef struct
{
  CaveProjectile body;
  CaveShotEffects effects;
  /* A beam is a shot that flies all its way in one tick, and is seen as CaveBeamParts. A swing
   * stays on its player: its velocity is the unit along its middle. */
  CaveFires way;
  CaveShotCourse course;
  CaveTime age;   /* On this course. */
  CaveTime delay; /* The age at which a mine is armed, or at which a lob lands. */
  double height;  /* Of a lob that is seen from above, in tiles. */
  double arc;     /* Of a swing, in degrees. */
  double range;   /* Of a swing; and the furthest that a lob or a mine is thrown. */
  CaveVec spoke;  /* In orbit: the unit from its player to it. */
  CaveVec
    launch; /* The velocity that it will leave orbit with if they aim right, or return with. */
  int struck[CAVE_STRIKES_REMEMBERED]; /* Each is an id plus 1, or 0. The latest is first. */
  int quarry, quarry_id; /* The index of the enemy that it homes on, and its id plus 1; or 0. */
  int depth;             /* Of the trigger that fired it; or 0. */
  gboolean is_harmless;  /* A beam between two of its pulses. */
} CaveTrickShot;

/* A straight stretch of a beam, in this tick. */
typedef struct
{
  CaveVec from, to;
  double radius;
  int owner;
  gboolean is_first, is_last; /* Of its beam. */
  gboolean burns, chills;
} CaveBeamPart;

/* It hurts enemies only. From the side, its position is on the ground. */
typedef struct
{
  CaveVec position;
  double radius;
  double damage;      /* In a second. */
  double burn, chill; /* As a shot's. */
  CaveTime left;
  int age; /* In ticks. */
  int owner, depth;
} CavePuddle;

/* What shots and triggers have done to an enemy, beside hurting it. */
typedef struct
{
  double burn; /* Damage in a second. */
  CaveTime burn_left, chill_left;
  CaveTime steady_left; /* For which it cannot be stunned again. */
  int burn_depth;
} CaveAilments;

static inline gboolean
cave_ailments_are_any (const CaveAilments *self)
{
  return self->burn_left > 0 || self->chill_left > 0 || self->steady_left > 0;
}

/* Adds damage over time to some that is under way, and loses none of either. So a stream of weak
 * shots burns as well as one strong one. */
static inline void
cave_top_up (double *rate, CaveTime *left, double more, CaveTime more_left)
{
  double total = *rate * MAX (*left, 0) + more * more_left;

  *left = MAX (*left, more_left);
  *rate = MIN (total / *left, CAVE_HIGHEST_DAMAGE);
}

static inline gboolean
cave_trick_shot_is_armed (const CaveTrickShot *self)
{
  return self->way != CAVE_FIRES_MINE || self->course != CAVE_COURSE_OUTWARD ||
         self->age >= self->delay;
}
