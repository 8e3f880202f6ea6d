/* A flow's graph, under the choice of the floor's flows and over a line of help or of blame. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_FLOW_PANE (cave_flow_pane_get_type ())
G_DECLARE_FINAL_TYPE (CaveFlowPane, cave_flow_pane, CAVE, FLOW_PANE, AdwBin)

void cave_flow_pane_bind (CaveFlowPane *self, CaveWorkspace *workspace);
