/* A dungeon in a slot's list, with all that can be done to it. After changing the slot's files it
 * activates slot.reload. */
#pragma once

#include <adwaita.h>

#include "render/stage.h"

#define CAVE_TYPE_DUNGEON_ROW (cave_dungeon_row_get_type ())
G_DECLARE_FINAL_TYPE (CaveDungeonRow, cave_dungeon_row, CAVE, DUNGEON_ROW, AdwActionRow)

/* `source` is a path or a shipped name. A file that cannot be read gives a row that says why. */
GtkWidget *cave_dungeon_row_new (int slot, const char *source, CaveStage *stage);
