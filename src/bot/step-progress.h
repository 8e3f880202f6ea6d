/* Whether a step of a plan has been carried out in a world. */
#pragma once

#include "solve/solver.h"

typedef struct
{
  guint64 signals;
  gboolean was_on; /* Its object. */
  int keys;
} CaveStepStart;

CaveStepStart cave_step_begin (CaveStep step, const CaveTasks *tasks);
/* Ask in every tick. */
gboolean cave_step_is_done (CaveStep step, const CaveTasks *tasks, const CavePlayer *player,
                            const CaveStepStart *start);

gboolean cave_has_just_teleported (const CaveWorld *world, const CavePlayer *player);
