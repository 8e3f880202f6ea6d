/* The replays that a slot keeps: its last run, its best, and those that were imported. */
#pragma once

#include "run/replay.h"

/* The files need not exist. */
char *cave_shelf_last_path (int slot);
char *cave_shelf_best_path (int slot);

/* Keeps a run that has ended as the last, and as the best if it ranks above that. */
gboolean cave_shelf_keep (int slot, const CaveRun *run, GError **error);

/* Saves it as a new file in the slot, and returns its path. cave_slot_hide_dungeon () hides such a
 * file too. */
char *cave_shelf_import (int slot, const CaveReplay *replay, GError **error);

/* Their paths, in the order in which they came. */
GPtrArray *cave_shelf_list_imported (int slot);
