/* A second player who joins a run, or leaves it. Both are recorded, as commands are. */
#pragma once

#include "run/run.h"

/* Whether the run is at a moment at which either can be done. */
gboolean cave_run_can_change_company (const CaveRun *self);

/* Whether one who joins gets back what they had when they left, and so has nothing to choose. */
static inline gboolean
cave_run_has_absent_player (const CaveRun *self)
{
  return self->absent.character != NULL;
}

/* The names are as for cave_run_equip (). Each may replace `world`, whose events then tell of it.
 * Before the first tick, a run that is left is as if it had never had a second player. */
void cave_run_join (CaveRun *self, const char *character, const char *weapon);
void cave_run_leave (CaveRun *self);
