/* What the bot believes is round it: a glimpse from a reaction time ago, with all that moved in it
 * carried on in a straight line. */
#pragma once

#include "bot/skill.h"
#include "sim/world.h"

/* It thinks once in this many ticks. */
#define CAVE_THOUGHT_TICKS 3

/* Like a person, it can follow only a few moving things at once: the nearest. */
#define CAVE_MOST_FOES 6
#define CAVE_MOST_THREATS 6

/* And it fails to notice one shot or charge in so many. */
#define CAVE_ONE_OVERLOOKED_IN 5

/* Enough for a reaction time of half a second. */
#define CAVE_N_GLIMPSES 11

typedef struct
{
  int id;
  const CaveEnemyKind *kind;
  CaveVec position, velocity;
  double distance;
  double bite;    /* The damage of its touch; 0 if it has none just now. */
  double pursuit; /* How fast it comes after the player. */
  gboolean shoots;
  gboolean is_hostile;
  gboolean is_arriving;
  gboolean is_in_view; /* No wall is between; cover may be. */
} CaveFoe;

/* A shot, a charge or a flame. Times are in seconds from now. */
typedef struct
{
  CaveVec position, velocity;
  double distance;
  double reach; /* It hurts a player whose middle comes this near. */
  double damage;
  double sets_off, ends;
} CaveThreat;

typedef struct
{
  int n_foes, n_threats;
  CaveFoe foes[CAVE_MOST_FOES]; /* The nearest first. */
  CaveThreat threats[CAVE_MOST_THREATS];
} CaveGlimpse;

/* For a new floor, zero all but the first. */
typedef struct
{
  guint64 luck; /* Decides which it overlooks. */
  CaveGlimpse glimpses[CAVE_N_GLIMPSES];
  CaveGlimpse belief;
} CaveSenses;

/* Call it in every tick. `belief` is renewed in those in which the bot thinks. */
void cave_senses_update (CaveSenses *self, const CaveSkill *skill, const CaveWorld *world,
                         const CavePlayer *player);

static inline gboolean
cave_is_time_to_think (const CaveWorld *world)
{
  return world->tick % CAVE_THOUGHT_TICKS == 0;
}
