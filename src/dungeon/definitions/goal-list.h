/* What an enemy wants, in the order in which it tries. The behaviour is in sim/. */
#pragma once

#include "base/schema/schema.h"

#define CAVE_MOST_GOALS 16

typedef enum
{
  CAVE_GOAL_ATTACK,
  CAVE_GOAL_CHASE,
  CAVE_GOAL_IDLE,
  CAVE_GOAL_SHOOT,
  CAVE_GOAL_RETREAT,
  CAVE_GOAL_CHARGE,
  CAVE_GOAL_PATROL,
  CAVE_GOAL_CIRCLE,
  CAVE_GOAL_MEND,
  CAVE_GOAL_BURROW,
  CAVE_GOAL_BLINK,
  CAVE_GOAL_EXPLODE,
  /* These take no turn, so their place in a list makes no difference. */
  CAVE_GOAL_GUARD,
  CAVE_GOAL_TRAIL,
  CAVE_N_GOALS
} CaveGoal;

typedef struct
{
  int count;
  CaveGoal goals[CAVE_MOST_GOALS];
} CaveGoals;

extern const CaveCodec cave_goals_codec;

/* What to call it on screen, and when it runs; both translated. */
const char *cave_goal_title (CaveGoal goal);
const char *cave_goal_blurb (CaveGoal goal);

/* `self` may be NULL. */
static inline gboolean
cave_goals_have (const CaveGoals *self, CaveGoal goal)
{
  for (int i = 0; self != NULL && i < self->count; i++)
    if (self->goals[i] == goal)
      return TRUE;

  return FALSE;
}
