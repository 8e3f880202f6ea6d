/* Edits one kind of enemy, on the page of them. */
#pragma once

#include "app/editor/panels/definition-page.h"

#define CAVE_TYPE_KIND_PANEL (cave_kind_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveKindPanel, cave_kind_panel, CAVE, KIND_PANEL, AdwBin)

extern const CaveDefinitionType cave_enemy_kinds_type;
