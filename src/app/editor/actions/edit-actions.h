/* Taking up a tool; and selecting, deleting and turning. */
#pragma once

#include "app/editor/actions/editor-actions.h"

void cave_edit_actions_add (CaveEditorActions *actions);

/* With the tile, the object and the size that are in hand. */
void cave_editor_take_tool (CaveWorkspace *workspace, CaveToolType type);
