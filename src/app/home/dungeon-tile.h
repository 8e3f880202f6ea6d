/* A shipped dungeon on the home view, with a slot's best in it. It leads to the choices for a run.
 */
#pragma once

#include <adwaita.h>

#include "run/slots/career.h"

#define CAVE_TYPE_DUNGEON_TILE (cave_dungeon_tile_get_type ())
G_DECLARE_FINAL_TYPE (CaveDungeonTile, cave_dungeon_tile, CAVE, DUNGEON_TILE, GtkButton)

GtkWidget *cave_dungeon_tile_new (const char *source);
void cave_dungeon_tile_show_best (CaveDungeonTile *self, const CaveCareer *career);
