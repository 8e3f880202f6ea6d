/* What F3 shows over a run: what its frames and ticks cost, and how much is in it. */
#pragma once

#include <adwaita.h>

#include "render/scene.h"

#define CAVE_TYPE_READOUT (cave_readout_get_type ())
G_DECLARE_FINAL_TYPE (CaveReadout, cave_readout, CAVE, READOUT, AdwBin)

typedef enum
{
  CAVE_COST_FRAME, /* From one to the next. */
  CAVE_COST_DRAWING,
  CAVE_COST_TICK,
  CAVE_N_COSTS
} CaveCost;

CaveReadout *cave_readout_new (void);

/* It has been done `count` more times, in this many microseconds together. */
void cave_readout_add (CaveReadout *self, CaveCost cost, gint64 time, int count);

/* Whether enough has been added for new figures. More often, nobody could read them. */
gboolean cave_readout_is_due (CaveReadout *self);

/* Shows the counts, and the means of what has been added since the last time. */
void cave_readout_update (CaveReadout *self, const CaveWorld *world, const CaveEffects *effects);
