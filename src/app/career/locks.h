/* What a slot's feats keep a new run from starting with. */
#pragma once

#include "run/slots/progress.h"

/* The feat that opens a character or a weapon. NULL if none does, or if the dungeon, which may be
 * NULL, defines it or insists on it. */
const CaveFeat *cave_find_lock (const CaveDungeon *dungeon, const CaveSchema *sort,
                                const char *name);

/* Whether it has such a lock, which `progress` has yet to open. NULL opens everything. */
gboolean cave_is_locked (const CaveDungeon *dungeon, const CaveProgress *progress,
                         const CaveSchema *sort, const char *name);

/* Gives a new run as much of what was chosen as `progress` has opened; NULL opens everything. What
 * is locked becomes the default. `dungeon` is what the run was made from. */
void cave_prepare_run (CaveRun *run, const CaveDungeon *dungeon, const CaveProgress *progress,
                       CaveOutfit outfit, int ripeness);

/* "Locked until the feat Half Ripe: Reach the fifth year (3/5)". */
char *cave_describe_lock (const CaveFeat *feat, const CaveProgress *progress);
