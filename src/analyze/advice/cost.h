/* The health that a trial costs the average bot, as that plays it with the seeds from 1 on. */
#pragma once

#include "dungeon/dungeon.h"

typedef struct _CaveTrialCost CaveTrialCost;

/* A mean, in whole healths. 19 times in 20, the true one is within the margin. */
typedef struct
{
  double mean, margin;
} CaveEstimate;

/* Takes a dungeon of one floor. */
CaveTrialCost *cave_trial_cost_new (CaveDungeon *trial);
void cave_trial_cost_free (CaveTrialCost *self);

/* Whether every play of one would be as of the other. */
gboolean cave_trial_cost_is_of_same_trial (const CaveTrialCost *self, const CaveTrialCost *other);

/* One more play, which does not count if it is abandoned. */
void cave_trial_cost_play (CaveTrialCost *self);
int cave_trial_cost_count_plays (const CaveTrialCost *self);
/* Whether it cannot be played, or has been as often as it ever is. */
gboolean cave_trial_cost_is_exhausted (const CaveTrialCost *self);
/* That, or more plays would tell little more. */
gboolean cave_trial_cost_is_settled (const CaveTrialCost *self);

/* Both want a play at least. The second is of how much more it costs, on the seeds that both have
 * played. */
CaveEstimate cave_trial_cost_estimate (const CaveTrialCost *self);
CaveEstimate cave_trial_cost_compare (const CaveTrialCost *self, const CaveTrialCost *before);
/* The share of its plays that were won. */
double cave_trial_cost_win_rate (const CaveTrialCost *self);
