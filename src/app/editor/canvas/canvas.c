#include "app/editor/canvas/canvas-private.h"

#include <glib/gi18n.h>

#include "analyze/report/report.h"
#include "app/common/next-frame.h"
#include "app/common/toolkit.h"
#include "app/common/widgets.h"
#include "app/editor/canvas/canvas-renderer.h"
#include "edit/play/played.h"
#include "render/editor/heat-map.h"
#include "render/editor/wires.h"

#define SMALLEST_REVEALED_TILE 12
/* In logical pixels: how near a wire a click must be. */
#define WIRE_REACH 6

G_DEFINE_FINAL_TYPE (CaveCanvas, cave_canvas, GTK_TYPE_DRAWING_AREA)

enum
{
  PROP_SHOWS_GRID = 1,
  PROP_SHOWS_REACH,
  PROP_SHOWS_SOLUTION,
  PROP_SHOWS_COSTS,
};

CaveViewport *
cave_canvas_get_viewport (CaveCanvas *self)
{
  const CaveFloor *floor = cave_workspace_get_preview (self->workspace);

  self->viewport.width = gtk_widget_get_width (GTK_WIDGET (self));
  self->viewport.height = gtk_widget_get_height (GTK_WIDGET (self));
  self->viewport.scale =
    gtk_widget_get_realized (GTK_WIDGET (self)) ? cave_get_scale (GTK_WIDGET (self)) : 1;

  /* Moving the spawn must not move the floor from under the pointer. */
  if (floor != NULL && cave_workspace_get_stroke (self->workspace) == NULL)
    cave_viewport_update (&self->viewport, floor);

  return &self->viewport;
}

const CaveMishap *
cave_canvas_find_mishap (CaveCanvas *self)
{
  CaveCell offset = cave_played_offset (self->workspace);

  if (self->mishaps == NULL || !self->follows_pointer || self->painter->camera.tile == 0 ||
      cave_workspace_get_stroke (self->workspace) != NULL)
    return NULL;

  return cave_heat_find_mishap (self->mishaps,
                                cave_vec_add (cave_viewport_locate (&self->viewport, self->pointer),
                                              cave_vec (offset.x, offset.y)),
                                1.2 * cave_mishap_mark_radius (self->painter));
}

/* An object under a wire comes first. */
gpointer
cave_canvas_find_far_end (CaveCanvas *self)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  gconstpointer part = cave_selection_part (cave_workspace_get_selection (self->workspace));
  CaveToolType tool = cave_workspace_get_tool (self->workspace)->type;
  CaveVec point, beside;

  if (part == NULL || !self->follows_pointer ||
      (tool != CAVE_TOOL_MOVE && tool != CAVE_TOOL_WIRE) ||
      cave_workspace_get_stroke (self->workspace) != NULL ||
      cave_floor_object_at (floor, self->cursor) != NULL)
    return NULL;

  point = cave_viewport_locate (&self->viewport, self->pointer);
  beside =
    cave_viewport_locate (&self->viewport, cave_vec_add (self->pointer, cave_vec (WIRE_REACH, 0)));
  return cave_find_far_end (floor, part, point, beside.x - point.x);
}

static void
add_part (GString *text, const char *part)
{
  if (part != NULL)
    g_string_append_printf (text, " · %s", part);
}

/* The size of what is being dragged out, or of the selection. */
static void
add_size (CaveCanvas *self, GString *text)
{
  const CaveStroke *stroke = cave_workspace_get_stroke (self->workspace);
  CaveArea area = cave_workspace_get_selection (self->workspace)->area;

  if (stroke != NULL && cave_area_is_empty (area) && !stroke->is_constrained &&
      (cave_tool_can_be_filled (&stroke->tool) || stroke->tool.type == CAVE_TOOL_BUILD ||
       stroke->tool.type == CAVE_TOOL_LINE))
    area = cave_area_between (stroke->first, stroke->last);

  /* It may have gone to the walls beside it. */
  if (stroke != NULL && stroke->tool.type == CAVE_TOOL_BUILD && stroke->selection.room != NULL)
    area = cave_area_grown (stroke->selection.room->area, 1);

  if (!cave_area_is_empty (area))
    g_string_append_printf (text, " · %d × %d", area.width, area.height);
}

static void
describe_tile (CaveCanvas *self, const CaveFloor *floor, GString *text)
{
  const CaveObject *object = cave_floor_object_at (floor, self->cursor);
  const CaveProblem *problem = cave_checker_find_at (self->checker, self->cursor);
  g_autofree char *cost = cave_cost_overlay_describe (self->costs, self->cursor);
  g_autofree char *jump = cave_jumps_overlay_describe (self->jumps, &self->cursor);

  g_string_printf (text, "%d, %d", self->cursor.x, self->cursor.y);
  add_part (text, object != NULL
                    ? cave_object_title (object, cave_document_get_catalogue (
                                                   cave_workspace_get_document (self->workspace)))
                    : cave_tile_title (cave_grid_get (floor->tiles, self->cursor),
                                       cave_floor_is_side_on (floor)));
  add_part (text, object != NULL ? object->id : NULL);
  add_size (self, text);
  add_part (text, cost);
  add_part (text, jump);
  add_part (text, cave_reach_overlay_describe (self->overlay, self->cursor));
  add_part (text, problem != NULL ? problem->message : NULL);
}

static void
describe_floor (CaveCanvas *self, const CaveFloor *floor, GString *text)
{
  g_autofree char *jump = cave_jumps_overlay_describe (self->jumps, NULL);

  g_string_printf (text, "%d × %d", floor->tiles->width, floor->tiles->height);
  add_part (text, jump);
}

/* What a click would do or a drag is doing, if that is more than the tool's usual work. */
static char *
describe_doing (CaveCanvas *self)
{
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (self->workspace));
  const CaveStroke *stroke = cave_workspace_get_stroke (self->workspace);
  const CaveMishap *mishap = cave_canvas_find_mishap (self);
  g_autofree char *subject = NULL;

  if (stroke != NULL && stroke->tool.type == CAVE_TOOL_WIRE)
    {
      subject = cave_wiring_describe (&stroke->wiring, catalogue);
      return g_strdup_printf ("%d, %d · %s", stroke->last.x, stroke->last.y, subject);
    }

  if (mishap != NULL)
    {
      subject = cave_mishap_describe (mishap);
      return g_strdup_printf (_ ("%s · Click to watch"), subject);
    }

  if (self->far_end != NULL)
    {
      subject = cave_part_describe (self->far_end, catalogue);
      return g_strdup_printf (_ ("%s · Click to go there"), subject);
    }

  return NULL;
}

void
cave_canvas_refresh (CaveCanvas *self)
{
  const CaveFloor *floor = cave_workspace_get_preview (self->workspace);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *doing = NULL;

  self->far_end = cave_canvas_find_far_end (self);
  doing = describe_doing (self);
  if (doing != NULL)
    g_string_assign (text, doing);
  else if (floor != NULL && self->has_cursor && cave_grid_contains (floor->tiles, self->cursor))
    describe_tile (self, floor, text);
  else if (floor != NULL)
    describe_floor (self, floor, text);

  cave_label_printf (self->status, "%s", text->str);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
cave_canvas_move_cursor (CaveCanvas *self, CaveCell cell)
{
  if (self->has_cursor && cave_cell_equal (cell, self->cursor))
    return;

  self->has_cursor = TRUE;
  self->cursor = cell;
  cave_canvas_refresh (self);
}

CaveCell
cave_canvas_get_cursor (CaveCanvas *self)
{
  return self->has_cursor ? self->cursor : CAVE_NOWHERE;
}

void
cave_canvas_zoom (CaveCanvas *self, int steps)
{
  CaveViewport *viewport = cave_canvas_get_viewport (self);
  CaveVec anchor = self->has_cursor ? cave_cell_centre (self->cursor) : viewport->centre;

  cave_viewport_zoom (
    viewport, self->follows_pointer ? cave_viewport_locate (viewport, self->pointer) : anchor,
    steps);
  cave_canvas_refresh (self);
}

void
cave_canvas_fit (CaveCanvas *self)
{
  self->viewport.is_fitted = TRUE;
  cave_canvas_refresh (self);
}

void
cave_canvas_show_leg (CaveCanvas *self, const CaveLeg *leg)
{
  if (leg != self->leg)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->leg = leg;
}

void
cave_canvas_show_heat (CaveCanvas *self, const CaveHeat *heat, gboolean shows_paths,
                       gboolean shows_mishaps)
{
  const CaveHeat *paths = shows_paths ? heat : NULL, *mishaps = shows_mishaps ? heat : NULL;

  if (paths == self->paths && mishaps == self->mishaps)
    return;

  self->paths = paths;
  self->mishaps = mishaps;
  cave_canvas_refresh (self);
}

void
cave_canvas_point_at (CaveCanvas *self, CaveCell cell)
{
  CaveCamera camera = cave_viewport_camera (cave_canvas_get_viewport (self));

  if (!cave_camera_sees (&camera, cave_cell_centre (cell), -0.4))
    cave_viewport_look_at (&self->viewport, cave_cell_centre (cell));

  self->follows_pointer = self->has_cursor = FALSE;
  cave_canvas_move_cursor (self, cell);
}

void
cave_canvas_reveal (CaveCanvas *self, CaveCell cell)
{
  CaveViewport *viewport = cave_canvas_get_viewport (self);

  if (viewport->tile < SMALLEST_REVEALED_TILE)
    {
      viewport->tile = 2 * SMALLEST_REVEALED_TILE;
      viewport->shrink = 1;
      cave_viewport_look_at (viewport, cave_cell_centre (cell));
    }

  cave_canvas_point_at (self, cell);
}

void
cave_canvas_highlight (CaveCanvas *self, GArray *areas, CaveArea bounds)
{
  if (areas->len > 0)
    cave_viewport_take_in (cave_canvas_get_viewport (self), bounds);

  cave_highlight_show (&self->highlight, self, areas);
}

void
cave_canvas_show_cursor (CaveCanvas *self)
{
  if (!self->has_cursor)
    cave_canvas_point_at (self, cave_cell_at (cave_canvas_get_viewport (self)->centre));
}

static void
draw_underlay (gpointer data, CavePainter *painter, const CaveCell *cursor)
{
  const CaveCanvas *self = data;
  CavePainter played = cave_painter_for_played (painter, self->workspace);

  /* The heat map replaces the reach, since one over the other could not be read. */
  if (self->paths != NULL)
    cave_draw_heat_of_paths (&played, self->paths);
  else
    cave_reach_overlay_draw (self->overlay, painter, cursor);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CaveCanvas *self = CAVE_CANVAS (area);
  CaveCamera camera = cave_viewport_camera (cave_canvas_get_viewport (self));
  const CaveMishap *picked = cave_canvas_find_mishap (self);
  CaveCanvasRenderer renderer = { self->layer,
                                  self->has_cursor && picked == NULL ? &self->cursor : NULL,
                                  cave_checker_get_problems (self->checker),
                                  self->leg,
                                  self->shows_grid,
                                  draw_underlay,
                                  self };

  if (cave_workspace_get_preview (self->workspace) == NULL || width == 0 || height == 0)
    return;

  self->painter->density = cave_viewport_density (&self->viewport);
  cave_canvas_renderer_draw (&renderer, self->painter, &camera, self->workspace);
  cave_jumps_overlay_draw (self->jumps, self->painter);
  cave_cost_overlay_draw (self->costs, self->painter);
  cave_steps_overlay_draw (self->steps, self->painter);
  if (self->mishaps != NULL)
    {
      CavePainter played = cave_painter_for_played (self->painter, self->workspace);

      cave_draw_mishaps (&played, self->mishaps, picked);
    }

  cave_highlight_draw (&self->highlight, self->painter);
  cave_paint_picture (cr, self->painter->picture, self->painter->density);
  if (!self->painter->is_ready)
    cave_call_next_frame (self, G_CALLBACK (gtk_widget_queue_draw), self);
}

/* A floor that has only moved in the list stays as it is shown. */
static void
fit_new_floor (CaveCanvas *self)
{
  if (cave_workspace_get_floor (self->workspace) == self->floor)
    return;

  self->floor = cave_workspace_get_floor (self->workspace);
  self->viewport.is_fitted = TRUE;
  self->has_cursor = FALSE;
  cave_highlight_clear (&self->highlight);
}

/* Out of sight, as behind a playtest, it would only slow that. */
static void
enable_advice (CaveCanvas *self)
{
  gboolean shows = gtk_widget_get_mapped (GTK_WIDGET (self));

  cave_cost_overlay_set_enabled (self->costs, shows && self->shows_costs);
  cave_jumps_overlay_set_enabled (self->jumps, shows && self->shows_reach);
}

void
cave_canvas_bind (CaveCanvas *self, CaveWorkspace *workspace, CaveChecker *checker,
                  GtkLabel *status)
{
  self->workspace = g_object_ref (workspace);
  self->checker = g_object_ref (checker);
  self->status = g_object_ref (status);
  /* First, so that they have seen each change by the time that the canvas asks them. */
  self->overlay = cave_reach_overlay_new (workspace);
  self->costs = cave_cost_overlay_new (workspace);
  self->jumps = cave_jumps_overlay_new (workspace);
  cave_follow (self->costs, self, G_CALLBACK (cave_canvas_refresh));
  cave_follow (self->jumps, self, G_CALLBACK (cave_canvas_refresh));
  g_signal_connect (self, "map", G_CALLBACK (enable_advice), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (enable_advice), NULL);
  cave_follow (self->overlay, self, G_CALLBACK (cave_canvas_refresh));
  self->steps = cave_steps_overlay_new (workspace);
  cave_follow (self->steps, self, G_CALLBACK (gtk_widget_queue_draw));
  cave_follow (checker, self, G_CALLBACK (cave_canvas_refresh));
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR, self, G_CALLBACK (fit_new_floor));
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_CONTENTS |
                           CAVE_CHANGE_DEFINITIONS | CAVE_CHANGE_PREVIEW | CAVE_CHANGE_STROKE |
                           CAVE_CHANGE_SELECTION | CAVE_CHANGE_TOOL,
                         self, G_CALLBACK (cave_canvas_refresh));
}

CaveStepsOverlay *
cave_canvas_get_steps (CaveCanvas *self)
{
  return self->steps;
}

static gboolean *
find_flag (CaveCanvas *self, guint id)
{
  return id == PROP_SHOWS_GRID    ? &self->shows_grid
         : id == PROP_SHOWS_REACH ? &self->shows_reach
         : id == PROP_SHOWS_COSTS ? &self->shows_costs
                                  : &self->shows_solution;
}

static void
cave_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, *find_flag (CAVE_CANVAS (object), id));
}

static void
cave_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  CaveCanvas *self = CAVE_CANVAS (object);

  *find_flag (self, id) = g_value_get_boolean (value);
  if (self->workspace == NULL)
    return;

  cave_reach_overlay_set_enabled (self->overlay, self->shows_reach);
  cave_steps_overlay_show_solution (self->steps, self->shows_solution);
  enable_advice (self);
}

static void
cave_canvas_finalize (GObject *object)
{
  CaveCanvas *self = CAVE_CANVAS (object);

  g_clear_object (&self->overlay);
  g_clear_object (&self->steps);
  g_clear_object (&self->costs);
  g_clear_object (&self->jumps);
  g_clear_object (&self->workspace);
  g_clear_object (&self->checker);
  g_clear_object (&self->status);
  cave_highlight_clear (&self->highlight);
  cave_floor_layer_free (self->layer);
  cave_painter_free (self->painter);

  G_OBJECT_CLASS (cave_canvas_parent_class)->finalize (object);
}

static void
cave_canvas_class_init (CaveCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cave_canvas_get_property;
  object_class->set_property = cave_canvas_set_property;
  object_class->finalize = cave_canvas_finalize;
  g_object_class_install_property (object_class, PROP_SHOWS_GRID,
                                   g_param_spec_boolean ("shows-grid", NULL, NULL, TRUE, flags));
  g_object_class_install_property (object_class, PROP_SHOWS_REACH,
                                   g_param_spec_boolean ("shows-reach", NULL, NULL, TRUE, flags));
  g_object_class_install_property (
    object_class, PROP_SHOWS_SOLUTION,
    g_param_spec_boolean ("shows-solution", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_SHOWS_COSTS,
                                   g_param_spec_boolean ("shows-costs", NULL, NULL, FALSE, flags));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("canvas"));
  cave_canvas_input_install (widget_class);
}

static void
cave_canvas_init (CaveCanvas *self)
{
  cave_canvas_accept_drops (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect (self, "realize", G_CALLBACK (cave_redraw_with_scale), NULL);
  self->painter = cave_painter_new ();
  self->layer = cave_floor_layer_new ();
  cave_painter_set_patience (self->painter, CAVE_USUAL_PATIENCE);
  self->viewport = (CaveViewport){ .floor = { 0, 0, 1, 1 }, .tile = 1, .shrink = 1 };
}
