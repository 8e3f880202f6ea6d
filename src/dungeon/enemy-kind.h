/* A kind of enemy: its figures, and its goals in the order in which they are tried. */
#pragma once

#include "base/schema.h"

#define CAVE_MOST_GOALS 16

typedef enum
{
  CAVE_GOAL_ATTACK,
  CAVE_GOAL_CHASE,
  CAVE_GOAL_IDLE,
} CaveGoal;

typedef struct
{
  int count;
  CaveGoal goals[CAVE_MOST_GOALS];
} CaveGoals;

/* As read from a file, what a kind leaves to its base is −1 or NULL. The catalogue fills that in.
 */
typedef struct
{
  CaveRecord record;
  const char *name;
  const char *based_on;
  int look; /* An index into cave_looks. */
  double radius, mass;
  double speed, speed_per_depth;
  double health, health_per_depth;
  double damage, damage_per_depth;
  double reach, attack_every;
  CaveGoals *goals;
  const char *loot;
} CaveEnemyKind;

extern const CaveSchema cave_enemy_kind_schema;

/* The sprite sheets that a kind can wear. */
extern const char *const cave_looks[];
