/* The editor's bot: it plays the dungeon in other threads, by one plan or by several in turn, and
 * keeps the last results. "changed" is emitted when it starts and ends, and "progressed" several
 * times a second in between. */
#pragma once

#include "analyze/report/playtest.h"
#include "edit/workspace.h"

#define CAVE_TYPE_PLAYTESTER (cave_playtester_get_type ())
G_DECLARE_FINAL_TYPE (CavePlaytester, cave_playtester, CAVE, PLAYTESTER, GObject)

CavePlaytester *cave_playtester_new (CaveWorkspace *workspace);

/* In place of any that are under way. The last results stay until the next are ready. */
void cave_playtester_start (CavePlaytester *self, const CavePlan *plans, int count);
void cave_playtester_cancel (CavePlaytester *self);

/* FALSE if none is under way. Both counts are of plays. */
gboolean cave_playtester_get_progress (CavePlaytester *self, int *played, int *all);

/* These transfer none, and may be NULL: that plan's playtest among the last that ran to their end,
 * and why the latest could not start. */
CavePlaytest *cave_playtester_get_finished (CavePlaytester *self, int index);
const GError *cave_playtester_get_error (CavePlaytester *self);

/* Of the dungeon, as it was when the finished ones began. */
guint64 cave_playtester_get_dungeon_hash (CavePlaytester *self);
/* Whether it has been changed since. */
gboolean cave_playtester_is_outdated (CavePlaytester *self);

/* The first's, of the workspace's floor; NULL if there is none, or it is not the floor that was
 * played. */
const CaveHeat *cave_playtester_get_heat (CavePlaytester *self);
