#include "app/editor/canvas.h"

#include "app/editor/reach-overlay.h"
#include "app/widgets.h"
#include "render/guides.h"
#include "render/still.h"

/* In logical pixels. */
#define LARGEST_TILE 128
#define LARGEST_FITTED_TILE 56
#define WHEEL_STEP 48

#define ZOOM_STEP 1.25

struct _CaveCanvas
{
  GtkDrawingArea parent_instance;

  CaveWorkspace *workspace;
  GtkLabel *status;
  CaveStage *stage;
  CaveReachOverlay *overlay;

  int floor_number;
  gboolean is_fitted;
  int tile;       /* In logical pixels; it and `centre` count only when not fitted. */
  CaveVec centre; /* The point of the floor in the middle. */

  CaveVec pointer, press;
  gboolean has_cursor, is_panning;
  CaveCell cursor;
};

G_DEFINE_FINAL_TYPE (CaveCanvas, cave_canvas, GTK_TYPE_DRAWING_AREA)

static int
scale_of (CaveCanvas *self)
{
  return gtk_widget_get_scale_factor (GTK_WIDGET (self));
}

static CaveArea
floor_area (CaveCanvas *self)
{
  const CaveFloor *floor = cave_workspace_get_preview (self->workspace);

  return floor != NULL ? cave_grid_area (floor->tiles) : (CaveArea){ 0, 0, 1, 1 };
}

/* Of a floor that is too large even at a pixel a tile, the part with the spawn. */
static CaveVec
find_fitted_centre (CaveCanvas *self, const CaveCamera *camera)
{
  const CaveObject *spawn =
    cave_floor_find (cave_workspace_get_floor (self->workspace), CAVE_OBJECT_SPAWN);
  CaveCamera trial = { camera->width, camera->height, self->tile };
  CaveArea area = floor_area (self);

  if (spawn == NULL || (area.width <= camera->width && area.height <= camera->height))
    return cave_area_centre (area);

  cave_camera_look_within (&trial, cave_cell_centre (spawn->cell), area, 8);
  return cave_camera_to_floor (&trial, cave_vec (trial.width / 2.0, trial.height / 2.0));
}

static CaveCamera
aim_camera (CaveCanvas *self)
{
  CaveCamera camera = { gtk_widget_get_width (GTK_WIDGET (self)),
                        gtk_widget_get_height (GTK_WIDGET (self)) };

  if (self->is_fitted)
    {
      int fitting = cave_camera_fitting_tile (&camera, floor_area (self), 0.5);

      self->tile = MIN (fitting, LARGEST_FITTED_TILE);
      self->centre = find_fitted_centre (self, &camera);
    }

  camera = (CaveCamera){ camera.width * scale_of (self), camera.height * scale_of (self),
                         self->tile * scale_of (self) };
  cave_camera_look_at (&camera, self->centre);
  return camera;
}

static CaveVec
locate (CaveCanvas *self, CaveVec point)
{
  CaveCamera camera = aim_camera (self);

  return cave_camera_to_floor (&camera, cave_vec_scale (point, scale_of (self)));
}

static void
describe_cursor (CaveCanvas *self)
{
  const CaveFloor *floor = cave_workspace_get_preview (self->workspace);
  const CaveObject *object;
  const char *title, *reach;

  if (floor == NULL)
    {
      gtk_label_set_text (self->status, "");
      return;
    }

  if (!self->has_cursor || !cave_grid_contains (floor->tiles, self->cursor))
    {
      cave_label_printf (self->status, "%d × %d", floor_area (self).width,
                         floor_area (self).height);
      return;
    }

  object = cave_floor_object_at (floor, self->cursor);
  title = object != NULL ? cave_object_title (object)
                         : cave_tile_title (cave_grid_get (floor->tiles, self->cursor),
                                            cave_floor_is_side_on (floor));
  reach = cave_reach_overlay_describe (self->overlay, self->cursor);
  cave_label_printf (self->status, "%d, %d · %s%s%s", self->cursor.x, self->cursor.y, title,
                     reach != NULL ? " · " : "", reach != NULL ? reach : "");
}

static void
refresh (CaveCanvas *self)
{
  describe_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
move_cursor (CaveCanvas *self, CaveCell cell)
{
  if (self->has_cursor && cave_cell_equal (cell, self->cursor))
    return;

  self->has_cursor = TRUE;
  self->cursor = cell;
  refresh (self);
}

/* The floor can never be scrolled out of sight. */
static void
look_at (CaveCanvas *self, CaveVec point)
{
  CaveArea area = floor_area (self);

  self->is_fitted = FALSE;
  self->centre = cave_vec (CLAMP (point.x, 0, area.width), CLAMP (point.y, 0, area.height));
  refresh (self);
}

static void
pan (CaveCanvas *self, CaveVec pixels)
{
  look_at (self, cave_vec_add (self->centre, cave_vec_scale (pixels, 1.0 / self->tile)));
}

static void
zoom_about (CaveCanvas *self, CaveVec anchor, int steps)
{
  int old_tile = self->tile;
  double wanted = old_tile * pow (ZOOM_STEP, steps);
  int tile = (int) (steps > 0 ? ceil (wanted) : floor (wanted));

  self->tile = CLAMP (tile, 1, LARGEST_TILE);
  look_at (self, cave_vec_mix (anchor, self->centre, (double) old_tile / self->tile));
}

void
cave_canvas_zoom (CaveCanvas *self, int steps)
{
  zoom_about (self, self->centre, steps);
}

void
cave_canvas_fit (CaveCanvas *self)
{
  self->is_fitted = TRUE;
  refresh (self);
}

void
cave_canvas_show_reach (CaveCanvas *self, gboolean shows)
{
  cave_reach_overlay_set_enabled (self->overlay, shows);
}

void
cave_canvas_point_at (CaveCanvas *self, CaveCell cell)
{
  CaveCamera camera = aim_camera (self);

  if (!cave_camera_sees (&camera, cave_cell_centre (cell), -0.5))
    look_at (self, cave_cell_centre (cell));
  move_cursor (self, cell);
}

static void
draw_tool (CaveCanvas *self, const CaveFloor *floor, const CaveCatalogue *catalogue)
{
  const CaveTool *tool = cave_workspace_get_tool (self->workspace);

  if (tool->type == CAVE_TOOL_PLACE && floor == cave_workspace_get_floor (self->workspace) &&
      cave_floor_object_at (floor, self->cursor) == NULL)
    {
      g_autoptr (CaveObject) ghost = cave_tool_new_object (tool, self->cursor);

      cave_draw_object (self->stage, ghost, catalogue, 0.55);
    }

  cave_draw_cell_frame (self->stage, self->cursor, 0xffffff);
}

static void
draw_guides (CaveCanvas *self, const CaveFloor *floor)
{
  for (guint i = 0; i < floor->rooms->len; i++)
    cave_draw_room_guide (self->stage, floor->rooms->pdata[i],
                          floor->rooms->pdata[i] ==
                            cave_workspace_get_selected_room (self->workspace));

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      gboolean is_selected = object == cave_workspace_get_selection (self->workspace);

      if (object->type == CAVE_OBJECT_TINT)
        cave_draw_tint_guide (self->stage, object, is_selected);

      if (object->route != NULL &&
          (is_selected ||
           cave_camera_sees (&self->stage->camera, cave_cell_centre (object->cell), 0)))
        cave_draw_route_guide (self->stage, object, is_selected);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CaveCanvas *self = CAVE_CANVAS (area);
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (self->workspace));
  const CaveFloor *floor = cave_workspace_get_preview (self->workspace);
  const CaveObject *selection = cave_workspace_get_selection (self->workspace);
  CaveCamera camera = aim_camera (self);
  gboolean points_inside =
    floor != NULL && self->has_cursor && cave_grid_contains (floor->tiles, self->cursor);

  if (floor == NULL || width == 0 || height == 0)
    return;

  cave_draw_floor (self->stage, &camera, floor, catalogue);
  cave_draw_grid_guides (self->stage, floor->tiles);
  cave_reach_overlay_draw (self->overlay, self->stage, points_inside ? &self->cursor : NULL);
  draw_guides (self, floor);
  if (points_inside)
    draw_tool (self, floor, catalogue);
  if (selection != NULL)
    cave_draw_cell_frame (self->stage, selection->cell, CAVE_COLOUR_PLAYER);

  cave_paint_picture (area, cr, self->stage->picture);
}

static void
on_drag_begin (CaveCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  CaveTool tool = button == GDK_BUTTON_SECONDARY ? (CaveTool){ CAVE_TOOL_ERASE }
                                                 : *cave_workspace_get_tool (self->workspace);
  CaveArea seen = floor_area (self);

  /* Taking the focus applies a size that was being typed, and then the click has missed. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (seen.width != floor_area (self).width || seen.height != floor_area (self).height)
    return;

  self->pointer = self->press = cave_vec (x, y);
  move_cursor (self, cave_cell_at (locate (self, self->press)));

  if (button != GDK_BUTTON_MIDDLE)
    cave_workspace_press (self->workspace, tool, self->cursor);

  /* With nothing to move, the pointer tool moves the view. */
  self->is_panning =
    button == GDK_BUTTON_MIDDLE ||
    (tool.type == CAVE_TOOL_MOVE && cave_workspace_get_selection (self->workspace) == NULL);
}

static void
on_drag_update (CaveCanvas *self, double dx, double dy)
{
  CaveVec point = cave_vec_add (self->press, cave_vec (dx, dy));

  if (self->is_panning)
    pan (self, cave_vec_sub (self->pointer, point));
  else
    cave_workspace_drag (self->workspace, cave_cell_at (locate (self, point)));

  self->pointer = point;
}

static void
on_drag_end (CaveCanvas *self)
{
  self->is_panning = FALSE;
  cave_workspace_release (self->workspace);
}

static void
on_motion (CaveCanvas *self, double x, double y)
{
  if (self->is_panning)
    return;

  self->pointer = cave_vec (x, y);
  move_cursor (self, cave_cell_at (locate (self, self->pointer)));
}

static void
on_leave (CaveCanvas *self)
{
  self->has_cursor = FALSE;
  refresh (self);
}

static gboolean
on_scroll (CaveCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  CaveVec step = state & GDK_SHIFT_MASK ? cave_vec (dy, dx) : cave_vec (dx, dy);

  if (!(state & GDK_CONTROL_MASK))
    pan (self, cave_vec_scale (step, is_wheel ? WHEEL_STEP : 1));
  else if (dy != 0)
    zoom_about (self, locate (self, self->pointer), dy < 0 ? 1 : -1);

  move_cursor (self, cave_cell_at (locate (self, self->pointer)));
  return GDK_EVENT_STOP;
}

/* The arrows move the cursor, and Space is the button. */
static gboolean
on_key_pressed (CaveCanvas *self, guint keyval)
{
  CaveCell way = { (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                   (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up) };
  CaveCell from = self->has_cursor ? self->cursor : cave_cell_at (self->centre);
  CaveArea area = floor_area (self);

  if (keyval != GDK_KEY_space && way.x == 0 && way.y == 0)
    return GDK_EVENT_PROPAGATE;

  cave_canvas_point_at (self, cave_cell (CLAMP (from.x + way.x, 0, area.width - 1),
                                         CLAMP (from.y + way.y, 0, area.height - 1)));
  if (keyval == GDK_KEY_space && !cave_workspace_is_pressed (self->workspace))
    cave_workspace_press (self->workspace, *cave_workspace_get_tool (self->workspace),
                          self->cursor);
  else
    cave_workspace_drag (self->workspace, self->cursor);

  return GDK_EVENT_STOP;
}

static void
on_key_released (CaveCanvas *self, guint keyval)
{
  if (keyval == GDK_KEY_space)
    cave_workspace_release (self->workspace);
}

static void
on_workspace_changed (CaveCanvas *self)
{
  int number = cave_workspace_get_floor_number (self->workspace);

  self->is_fitted |= number != self->floor_number;
  self->floor_number = number;
  refresh (self);
}

void
cave_canvas_bind (CaveCanvas *self, CaveWorkspace *workspace, GtkLabel *status)
{
  self->workspace = g_object_ref (workspace);
  self->status = g_object_ref (status);
  /* First, so that it has seen each change by the time that the canvas asks it. */
  self->overlay = cave_reach_overlay_new (workspace);
  cave_follow (self->overlay, self, G_CALLBACK (refresh));
  cave_follow (workspace, self, G_CALLBACK (on_workspace_changed));
}

static void
cave_canvas_finalize (GObject *object)
{
  CaveCanvas *self = CAVE_CANVAS (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->status);
  g_clear_object (&self->overlay);
  cave_stage_free (self->stage);

  G_OBJECT_CLASS (cave_canvas_parent_class)->finalize (object);
}

static void
cave_canvas_class_init (CaveCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_canvas_finalize;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("canvas"));
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
}

static void
cave_canvas_init (CaveCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  self->stage = cave_stage_new ();
  self->tile = LARGEST_FITTED_TILE;
}
