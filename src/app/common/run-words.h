/* What several views say of a run or its result. All of it is plain text, to be freed. */
#pragma once

#include "run/replay.h"

/* With a dot between them. Those that are NULL are left out; NULL if all are. */
char *cave_join_facts (const char *const *facts, gsize count);
#define CAVE_JOIN_FACTS(...)                                                                       \
  cave_join_facts ((const char *[]){ __VA_ARGS__ },                                                \
                   G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))

/* Transfer none: a floor's own, as it is shown. NULL for NULL. */
const char *cave_floor_title (const char *title);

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

/* Its ripeness, and whether it is a daily run; NULL if there is nothing to say. */
char *cave_describe_run_terms (const CaveRun *run);
char *cave_describe_terms (const CaveResult *result);

/* "Cause of death: Chaser". NULL for NULL. */
char *cave_describe_cause (const char *killer);

/* "Caver · Launcher"; NULL if it does not say. */
char *cave_describe_outfit (const CaveResult *result);

/* What it is ranked by. */
char *cave_describe_briefly (const CaveResult *result);

/* Its kills, coins, time and day. */
char *cave_describe_figures (const CaveResult *result);

/* The retries and the assists that a run has had; NULL if it has had none. */
char *cave_describe_help (const CaveAssists *assists, int retries);

/* Its outcome, terms, figures and help, in one line. */
char *cave_describe_replay (const CaveReplay *replay);
