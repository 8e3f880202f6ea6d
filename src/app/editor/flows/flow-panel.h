/* The forms of a flow and of its selected node or link, and the list of those for the keyboard. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_FLOW_PANEL (cave_flow_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveFlowPanel, cave_flow_panel, CAVE, FLOW_PANEL, AdwBin)

GtkWidget *cave_flow_panel_new (CaveWorkspace *workspace);
