/* Cut, copy and paste. A floor or a piece of one goes through the desktop's clipboard as text, so
 * that it outlives its dungeon. */
#pragma once

#include "app/editor/actions/editor-actions.h"
#include "app/editor/canvas/canvas.h"

typedef struct _CaveClipboard CaveClipboard;

/* Adds its actions. */
CaveClipboard *cave_clipboard_new (CaveEditorActions *actions, CaveCanvas *canvas);
/* As the view leaves the window. */
void cave_clipboard_free (CaveClipboard *self);
