/* The canvas's zoom and its grid. */
#pragma once

#include "app/editor/actions/editor-actions.h"
#include "app/editor/canvas/canvas.h"

void cave_canvas_actions_add (CaveEditorActions *actions, CaveCanvas *canvas);
