/* The editor's bot: it plays the dungeon in other threads, and keeps the last report. "changed" is
 * emitted when it starts and ends, and "progressed" several times a second in between. */
#pragma once

#include "analyze/report/playtest.h"
#include "edit/workspace.h"

#define CAVE_TYPE_PLAYTESTER (cave_playtester_get_type ())
G_DECLARE_FINAL_TYPE (CavePlaytester, cave_playtester, CAVE, PLAYTESTER, GObject)

CavePlaytester *cave_playtester_new (CaveWorkspace *workspace);

/* In place of any that is under way. The last report stays until the next is ready. */
void cave_playtester_start (CavePlaytester *self, const CavePlan *plan);
void cave_playtester_cancel (CavePlaytester *self);

/* These transfer none, and may be NULL: the one that is under way, the last that ran to its end,
 * and why the latest could not start. */
CavePlaytest *cave_playtester_get_running (CavePlaytester *self);
CavePlaytest *cave_playtester_get_finished (CavePlaytester *self);
const GError *cave_playtester_get_error (CavePlaytester *self);

/* Whether the dungeon has been changed since the finished one began. */
gboolean cave_playtester_is_outdated (CavePlaytester *self);

/* Of the workspace's floor; NULL if there is none, or it is not the floor that was played. */
const CaveHeat *cave_playtester_get_heat (CavePlaytester *self);
