/* A replay in a slot's list: it can be watched, raced, exported and deleted. */
#pragma once

#include "app/home/file-list.h"

#define CAVE_TYPE_REPLAY_ROW (cave_replay_row_get_type ())
G_DECLARE_FINAL_TYPE (CaveReplayRow, cave_replay_row, CAVE, REPLAY_ROW, AdwActionRow)

extern const CaveFileListKind cave_last_replay_rows, cave_best_replay_rows,
  cave_imported_replay_rows;
