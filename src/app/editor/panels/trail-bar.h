/* Under a floor that the last playtest went through: it says how that went, and has the canvas draw
 * the path. */
#pragma once

#include <adwaita.h>

#include "app/editor/actions/editor-actions.h"
#include "app/editor/canvas/canvas.h"

#define CAVE_TYPE_TRAIL_BAR (cave_trail_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaveTrailBar, cave_trail_bar, CAVE, TRAIL_BAR, AdwBin)

/* Adds the action that hides it. */
void cave_trail_bar_bind (CaveTrailBar *self, CaveEditorActions *actions, CaveCanvas *canvas);

/* Transfer none: a new log of paths, for a playtest to fill until it ends. */
GPtrArray *cave_trail_bar_begin (CaveTrailBar *self);
/* Once it has. */
void cave_trail_bar_refresh (CaveTrailBar *self);
