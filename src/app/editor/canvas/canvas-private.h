/* What the canvas's files share. */
#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/editor/canvas/cost-overlay.h"
#include "app/editor/canvas/highlight.h"
#include "app/editor/canvas/jumps-overlay.h"
#include "app/editor/canvas/reach-overlay.h"
#include "app/editor/canvas/viewport.h"
#include "render/editor/floor-layer.h"

struct _CaveCanvas
{
  GtkDrawingArea parent_instance;

  CaveWorkspace *workspace;
  CaveChecker *checker;
  GtkLabel *status;
  CavePainter *painter;
  CaveFloorLayer *layer;
  CaveReachOverlay *overlay;
  CaveStepsOverlay *steps;
  CaveCostOverlay *costs;
  CaveJumpsOverlay *jumps;
  const CaveLeg *leg;
  const CaveHeat *paths, *mishaps; /* Either may be NULL. */
  gboolean shows_grid, shows_reach, shows_solution, shows_costs;

  gconstpointer floor; /* Only to tell when another comes. */
  CaveViewport viewport;
  CaveHighlight highlight;

  CaveCell cursor;
  gboolean has_cursor;
  gboolean follows_pointer; /* The pointer put the cursor there, and not the keyboard. */
  CaveVec pointer, press;
  gboolean is_dragging_view, holds_space;
  guint held_key;   /* The one that is using the tool, or 0. */
  gpointer far_end; /* As of the last refresh. */
};

void cave_canvas_input_install (GtkWidgetClass *widget_class);
void cave_canvas_accept_drops (CaveCanvas *self);

/* Up to date. */
CaveViewport *cave_canvas_get_viewport (CaveCanvas *self);
void cave_canvas_move_cursor (CaveCanvas *self, CaveCell cell);
/* For the keyboard: it also brings the tile into view. */
void cave_canvas_point_at (CaveCanvas *self, CaveCell cell);
void cave_canvas_refresh (CaveCanvas *self);
/* The mark that the pointer is on, or NULL. */
const CaveMishap *cave_canvas_find_mishap (CaveCanvas *self);
/* The far end of the selection's wire that the pointer is on, or NULL. */
gpointer cave_canvas_find_far_end (CaveCanvas *self);
