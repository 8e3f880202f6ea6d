/* The settings of the present floor, its generator and the selected object. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_FLOOR_PANEL (cave_floor_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveFloorPanel, cave_floor_panel, CAVE, FLOOR_PANEL, AdwBin)

void cave_floor_panel_bind (CaveFloorPanel *self, CaveWorkspace *workspace);
void cave_floor_panel_reveal_selection (CaveFloorPanel *self);

/* Takes a group to show above its own. */
void cave_floor_panel_prepend (CaveFloorPanel *self, GtkWidget *group);
