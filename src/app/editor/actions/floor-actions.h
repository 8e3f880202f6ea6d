/* Adding, importing, removing and ordering floors, and going from one to the next. */
#pragma once

#include "app/editor/actions/editor-actions.h"

void cave_floor_actions_add (CaveEditorActions *actions);

/* Adds the first floor of another dungeon, with its kinds and tables, as one undo step. */
void cave_floor_actions_adopt (CaveEditorActions *actions, CaveDungeon *from);
