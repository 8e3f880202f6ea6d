/* The dungeon's own loot tables. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_LOOT_PANEL (cave_loot_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveLootPanel, cave_loot_panel, CAVE, LOOT_PANEL, AdwBin)

void cave_loot_panel_bind (CaveLootPanel *self, CaveWorkspace *workspace);
