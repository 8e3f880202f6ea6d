/* What F3 shows over a run: what its frames and ticks cost, and how much is in it. */
#pragma once

#include <adwaita.h>

#include "render/scene.h"

#define CAVE_TYPE_FRAME_STATS (cave_frame_stats_get_type ())
G_DECLARE_FINAL_TYPE (CaveFrameStats, cave_frame_stats, CAVE, FRAME_STATS, AdwBin)

typedef enum
{
  CAVE_COST_FRAME, /* From one to the next. */
  CAVE_COST_DRAWING,
  CAVE_COST_TICK,
  CAVE_N_COSTS
} CaveCost;

CaveFrameStats *cave_frame_stats_new (void);

/* It has been done `count` more times, in this many microseconds together. */
void cave_frame_stats_add (CaveFrameStats *self, CaveCost cost, gint64 time, int count);

/* Whether enough has been added for new figures. More often, nobody could read them. */
gboolean cave_frame_stats_is_due (CaveFrameStats *self);

/* Shows the counts, and the means of what has been added since the last time. */
void cave_frame_stats_update (CaveFrameStats *self, const CaveWorld *world,
                              const CaveEffects *effects);
