/* The floor being edited, drawn by the game's renderer and only when something changes. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_CANVAS (cave_canvas_get_type ())
G_DECLARE_FINAL_TYPE (CaveCanvas, cave_canvas, CAVE, CANVAS, GtkDrawingArea)

/* `status` is kept saying which tile the pointer is on. */
void cave_canvas_bind (CaveCanvas *self, CaveWorkspace *workspace, GtkLabel *status);

/* In for a positive number of steps, and out for a negative one. */
void cave_canvas_zoom (CaveCanvas *self, int steps);

/* Shows the whole floor, and goes on doing so until the next zoom or pan. */
void cave_canvas_fit (CaveCanvas *self);

/* On side-view floors. It starts on. */
void cave_canvas_show_reach (CaveCanvas *self, gboolean shows);

/* Puts the cursor on a tile, and brings that into view. */
void cave_canvas_point_at (CaveCanvas *self, CaveCell cell);
