/* Cut, copy and paste. A piece of a floor goes through the desktop's clipboard as text, so that it
 * outlives its dungeon. */
#pragma once

#include "app/editor/actions/editor-actions.h"
#include "app/editor/canvas/canvas.h"

typedef struct _CaveClipboard CaveClipboard;

/* Adds its actions. */
CaveClipboard *cave_clipboard_new (CaveEditorActions *actions, CaveCanvas *canvas);
/* As the view leaves the window. */
void cave_clipboard_free (CaveClipboard *self);
