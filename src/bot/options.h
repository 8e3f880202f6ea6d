/* The steps that a player in a side-view puzzle could try next. */
#pragma once

#include "solve/solver.h"

typedef struct
{
  CaveStep step;
  int doubts; /* 0 if it can only help. */
} CaveOption;

/* A GArray of CaveOption, the likeliest first. The search's ticks are taken from `budget`, and each
 * tile that it gets to is set in `reached`, which may be NULL. */
GArray *cave_list_options (CaveTasks *tasks, const CavePlayer *player, const CavePremise *premise,
                           gint64 *budget, guint8 *reached);
