/* Writing a copy of the dungeon, or one floor as a picture or as a map for Tiled. */
#pragma once

#include "app/editor/actions/editor-actions.h"

void cave_export_actions_add (CaveEditorActions *actions);

/* For when the process is about to end: a logout does not wait for what holds the application. */
void cave_exports_finish (void);
