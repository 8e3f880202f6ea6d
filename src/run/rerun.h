/* Plays a replay again from its start, and checks it on the way. */
#pragma once

#include "run/replay.h"

/* Sees the run at each tick. It stops the play by returning FALSE, with an error. */
typedef gboolean (*CaveRerunWatch) (const CaveRun *run, gpointer data, GError **error);

/* As cave_replay_verify (). `watch` may be NULL. */
CaveRun *cave_rerun (const CaveReplay *replay, CaveRerunWatch watch, gpointer data, GError **error);

/* Plays the run's next tick as it was recorded, with the rerolls and comings after it. */
void cave_rerun_step (const CaveRecording *recording, CaveRun *run);
/* Those alone, for a run that has just begun. */
void cave_rerun_between_ticks (const CaveRecording *recording, CaveRun *run);
