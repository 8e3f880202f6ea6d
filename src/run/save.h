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

/* Covers all that a save holds of the run's state. */
guint64 cave_run_hash (const CaveRun *self);
