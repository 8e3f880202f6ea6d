/* A run as a file. It holds the whole state and a copy of the dungeon, so it resumes at the very
 * tick whatever has happened to the dungeon since. Every error names the file. */
#pragma once

#include "run/run.h"

/* With its recording and its ghost, unless there is no room for those. */
gboolean cave_run_save (const CaveRun *self, const char *path, GError **error);

/* To play on: a floor that starts anew comes back so, with the player as they entered. */
CaveRun *cave_run_load (const char *path, GError **error);
CaveRun *cave_run_parse (GBytes *bytes, GError **error);

/* For one that will not be played on. */
CaveRun *cave_run_load_as_left (const char *path, GError **error);

/* Puts the run in the state that a save's object holds. On failure it is fit only to be freed. */
gboolean cave_run_read_state (CaveReader *reader, JsonNode *node, CaveRun *self);
