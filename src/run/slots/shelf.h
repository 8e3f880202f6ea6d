/* The replays that a slot keeps: its last run, its best in each dungeon, and those that were
 * imported. */
#pragma once

#include "run/replay.h"

/* The files need not exist. */
char *cave_shelf_last_path (int slot);
char *cave_shelf_best_path (int slot, const CaveDungeon *dungeon);
char *cave_shelf_pair_best_path (int slot, const CaveDungeon *dungeon);

/* Keeps a run that has ended as the last, and as its dungeon's best if it ranks above that. A
 * pair's best is kept apart. */
gboolean cave_shelf_keep (int slot, const CaveRun *run, GError **error);

/* Saves it as a new file in the slot, and returns its path. */
char *cave_shelf_import (int slot, const CaveReplay *replay, GError **error);

/* Their paths: the best in no order, and the imported in that in which they came. Either may have
 * to read a replay first. */
GPtrArray *cave_shelf_list_best (int slot);
GPtrArray *cave_shelf_list_imported (int slot);
