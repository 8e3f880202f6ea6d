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

#define CAVE_MOST_SLICKS 8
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
  gboolean is_in_view;      /* No wall is between; cover may be. */
  gboolean is_out_of_reach; /* Under the ground, say, so that shots are wasted on it. */
  gboolean is_a_source;     /* It mends or hatches others, so it is best killed first. */
  CaveVec guard;            /* The way that its shield faces; zero while it has none up. */
} CaveFoe;

/* A shot, a charge, a flame or a marked circle. Times are in seconds from now. */
typedef struct
{
  CaveVec position, velocity;
  double distance;
  double reach; /* It hurts a player whose middle comes this near. */
  double damage;
  double sets_off, ends;
  gboolean is_a_mark; /* It hurts only in the moment when it ends. */
  CaveVec along;      /* A mark that is a line runs both ways along this unit; or zero. */
} CaveThreat;

typedef struct
{
  CaveVec position;
  double radius, damage;
} CaveSlick;

typedef struct
{
  int n_foes, n_threats;
  CaveFoe foes[CAVE_MOST_FOES]; /* The nearest first. */
  CaveThreat threats[CAVE_MOST_THREATS];
} CaveGlimpse;

/* The nearest. They lie still, so they need no glimpse. */
typedef struct
{
  CaveSlick at[CAVE_MOST_SLICKS];
  int count;
} CaveSlicks;

/* For a new floor, zero all but the first. */
typedef struct
{
  guint64 luck; /* Decides which it overlooks. */
  CaveGlimpse glimpses[CAVE_N_GLIMPSES];
  CaveGlimpse belief;
  CaveSlicks slicks;
} CaveSenses;

/* Call it in every tick. `belief` is renewed in those in which the bot thinks. */
void cave_senses_update (CaveSenses *self, const CaveSkill *skill, const CaveWorld *world,
                         const CavePlayer *player);

static inline gboolean
cave_is_time_to_think (const CaveWorld *world)
{
  return world->tick % CAVE_THOUGHT_TICKS == 0;
}
