/* A dungeon in a slot's list, with all that can be done to it. */
#pragma once

#include "app/home/file-list.h"

#define CAVE_TYPE_DUNGEON_ROW (cave_dungeon_row_get_type ())
G_DECLARE_FINAL_TYPE (CaveDungeonRow, cave_dungeon_row, CAVE, DUNGEON_ROW, AdwActionRow)

extern const CaveFileListKind cave_own_dungeon_rows, cave_replaced_dungeon_rows,
  cave_shipped_dungeon_rows;
