/* Edits one loot table, on the page of them. */
#pragma once

#include "app/editor/definitions/definition-page.h"

#define CAVE_TYPE_LOOT_PANEL (cave_loot_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveLootPanel, cave_loot_panel, CAVE, LOOT_PANEL, AdwBin)

extern const CaveDefinitionType cave_loot_tables_type;
