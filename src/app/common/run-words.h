/* What several views say of a run or its result. All of it is plain text, to be freed. */
#pragma once

#include "run/replay.h"

/* "Year 3" in an endless dungeon, and "Floor 3 of 5" in any other. */
char *cave_describe_floor (const CaveRun *run);

/* For a floor that has just begun; NULL if there is nothing to say. */
char *cave_greet_floor (const CaveRun *run, gboolean has_descended);

/* How its coming to this floor compares with its ghost's; NULL if it races none. */
char *cave_describe_lead (const CaveRun *run);

/* Where and when the run that it races ended; NULL if it races none. */
char *cave_describe_ghost (const CaveRun *run);

/* "Seed 77". */
char *cave_describe_seed (guint64 seed);

/* "Won · floor 3", or "Floor 3". */
char *cave_describe_outcome (const CaveResult *result);

/* Its kills, coins, time and day. */
char *cave_describe_figures (const CaveResult *result);

/* The retries and the assists that a run has had; NULL if it has had none. */
char *cave_describe_help (const CaveAssists *assists, int retries);

/* All three of its result, in one line. */
char *cave_describe_replay (const CaveReplay *replay);
