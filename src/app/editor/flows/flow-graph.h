/* The graph of the flow that is being edited, which is drawn by dragging. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_FLOW_GRAPH (cave_flow_graph_get_type ())
G_DECLARE_FINAL_TYPE (CaveFlowGraph, cave_flow_graph, CAVE, FLOW_GRAPH, GtkDrawingArea)

void cave_flow_graph_bind (CaveFlowGraph *self, CaveWorkspace *workspace);
