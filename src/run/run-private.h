/* What starting a run and loading one have in common. */
#pragma once

#include "run/run.h"

/* Takes the dungeon. The run has no world yet. */
CaveRun *cave_run_new_empty (CaveDungeon *dungeon);

/* Takes the dungeon of an earlier run, and plays it with the definitions that it carries. */
CaveRun *cave_run_new_as_carried (CaveDungeon *dungeon, guint64 seed, int floor, GError **error);

/* Whether the dungeon can be played, and has the run's floor. */
gboolean cave_run_check (const CaveRun *self, GError **error);

/* Starts a floor that is marked `reroll_on_load` anew, as the player entered it. It asks no more
 * than that, since a recording may have done so after the fight was won. */
void cave_run_reroll (CaveRun *self);

/* What its floors are laid out from, after that many rerolls. */
guint64 cave_run_layout_seed (const CaveRun *self, int rerolls);

/* Lays any floor of the dungeon out, as it is after that many rerolls. */
void cave_run_jump (CaveRun *self, int floor, int rerolls);
