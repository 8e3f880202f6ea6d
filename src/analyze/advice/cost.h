/* The health that a trial costs the average bot, as that plays it with the seeds from 1 on. */
#pragma once

#include "dungeon/dungeon.h"

typedef struct _CaveCost CaveCost;

/* A mean, in whole healths. 19 times in 20, the true one is within the margin. */
typedef struct
{
  double mean, margin;
} CaveEstimate;

/* Takes a dungeon of one floor. */
CaveCost *cave_cost_new (CaveDungeon *trial);
void cave_cost_free (CaveCost *self);

/* Whether every play of one would be as of the other. */
gboolean cave_cost_is_of_same_trial (const CaveCost *self, const CaveCost *other);

/* One more play, which does not count if it is abandoned. */
void cave_cost_play (CaveCost *self);
int cave_cost_count_plays (const CaveCost *self);
/* Whether more plays would tell little more, or it cannot be played at all. */
gboolean cave_cost_is_settled (const CaveCost *self);

/* Both want a play at least. The second is of how much more it costs, on the seeds that both have
 * played. */
CaveEstimate cave_cost_estimate (const CaveCost *self);
CaveEstimate cave_cost_compare (const CaveCost *self, const CaveCost *before);
/* The share of its plays that were won. */
double cave_cost_win_rate (const CaveCost *self);
