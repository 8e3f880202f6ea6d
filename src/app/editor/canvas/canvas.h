/* The floor being edited, drawn by the game's renderer and only when something changes. It has the
 * properties "shows-grid", "shows-solution", "shows-costs" and, for side-view floors,
 * "shows-reach". */
#pragma once

#include <adwaita.h>

#include "app/editor/background/checker.h"
#include "app/editor/canvas/steps-overlay.h"
#include "sim/logs/heat.h"
#include "sim/logs/path-log.h"

#define CAVE_TYPE_CANVAS (cave_canvas_get_type ())
G_DECLARE_FINAL_TYPE (CaveCanvas, cave_canvas, CAVE, CANVAS, GtkDrawingArea)

/* `status` is kept saying which tile the pointer is on. */
void cave_canvas_bind (CaveCanvas *self, CaveWorkspace *workspace, CaveChecker *checker,
                       GtkLabel *status);

/* Transfer none, once it is bound. */
CaveStepsOverlay *cave_canvas_get_steps (CaveCanvas *self);

/* In for a positive number of steps, and out for a negative one. */
void cave_canvas_zoom (CaveCanvas *self, int steps);

/* Shows the whole floor, and goes on doing so until the next zoom or pan. */
void cave_canvas_fit (CaveCanvas *self);

/* Borrows the leg, which may be NULL, until the next call. */
void cave_canvas_show_leg (CaveCanvas *self, const CaveLeg *leg);

/* The same for a heat map. A click on one of its mishaps activates "editor.watch-play". */
void cave_canvas_show_heat (CaveCanvas *self, const CaveHeat *heat, gboolean shows_paths,
                            gboolean shows_mishaps);

/* Puts the cursor on a tile, and brings that into view, near enough to make out. */
void cave_canvas_reveal (CaveCanvas *self, CaveCell cell);
/* Marks the CaveAreas for a moment. If there are any, it brings `bounds` into view. */
void cave_canvas_highlight (CaveCanvas *self, GArray *areas, CaveArea bounds);
/* In the middle, if it does not show already. */
void cave_canvas_show_cursor (CaveCanvas *self);
/* CAVE_NOWHERE if it does not show. */
CaveCell cave_canvas_get_cursor (CaveCanvas *self);
