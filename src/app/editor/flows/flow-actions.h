/* The actions that add, duplicate, delete and arrange a floor's flows, and add a node to one. */
#pragma once

#include "app/editor/actions/editor-actions.h"

void cave_flow_actions_add (CaveEditorActions *actions);
