/* What the pointer and the keys do on the canvas. */
#include "app/editor/canvas/canvas-private.h"

#include "app/common/toasts.h"

#define WHEEL_STEP 48
/* The tiles that an arrow goes with Ctrl. */
#define LONG_STEP 5

static CaveCell
locate (CaveCanvas *self, CaveVec point)
{
  return cave_cell_at (cave_viewport_locate (cave_canvas_get_viewport (self), point));
}

static GdkModifierType
read_modifiers (CaveCanvas *self, gpointer controller)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (controller);
  gboolean is_moving = cave_workspace_get_tool (self->workspace)->type == CAVE_TOOL_MOVE;

  /* Either key selects several. */
  cave_workspace_constrain (self->workspace,
                            state & GDK_SHIFT_MASK || (is_moving && state & GDK_CONTROL_MASK));
  return state;
}

static void
show_hand (CaveCanvas *self)
{
  gtk_widget_set_cursor_from_name (
    GTK_WIDGET (self), self->holds_space || self->is_dragging_view                       ? "move"
                       : self->far_end != NULL || cave_canvas_find_mishap (self) != NULL ? "pointer"
                                                                                         : NULL);
}

static void
follow_pointer (CaveCanvas *self, CaveVec point)
{
  const CaveMishap *mishap = cave_canvas_find_mishap (self);
  gconstpointer far_end = self->far_end;

  if (self->holds_space || self->is_dragging_view)
    {
      cave_viewport_pan (cave_canvas_get_viewport (self), cave_vec_sub (self->pointer, point));
      cave_canvas_refresh (self);
    }

  self->pointer = point;
  self->follows_pointer = TRUE;
  cave_canvas_move_cursor (self, locate (self, point));
  cave_workspace_drag (self->workspace, self->cursor);

  if (mishap != cave_canvas_find_mishap (self) || far_end != cave_canvas_find_far_end (self))
    {
      cave_canvas_refresh (self);
      show_hand (self);
    }
}

/* A wire that is refused says why. So does one that is made by keys, to whoever cannot see it. */
static void
release (CaveCanvas *self)
{
  const CaveStroke *stroke = cave_workspace_get_stroke (self->workspace);

  if (stroke != NULL && stroke->wiring.verdict != CAVE_WIRING_NOTHING && stroke->has_moved &&
      (cave_wiring_is_refused (&stroke->wiring) || !self->follows_pointer))
    {
      g_autofree char *words =
        cave_wiring_describe (&stroke->wiring, cave_document_get_catalogue (stroke->document));

      cave_show_toast (self, cave_toast_new ("%s", words));
    }

  cave_workspace_release (self->workspace);
}

static void
on_drag_begin (CaveCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  GdkModifierType state = read_modifiers (self, gesture);
  CaveTool tool = *cave_workspace_get_tool (self->workspace);
  CaveArea seen = cave_canvas_get_viewport (self)->floor;
  const CaveMishap *mishap;
  const CaveStroke *stroke;
  guint index;

  /* Taking the focus applies a size that was being typed, and then the click has missed. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!cave_area_equal (seen, cave_canvas_get_viewport (self)->floor))
    return;

  if (button == GDK_BUTTON_SECONDARY)
    tool = (CaveTool){ CAVE_TOOL_ERASE, .size = cave_tool_has_size (&tool) ? tool.size : 1 };
  else if (state & GDK_CONTROL_MASK && tool.type != CAVE_TOOL_MOVE)
    tool.type = CAVE_TOOL_PICK;

  self->pointer = self->press = cave_vec (x, y);
  follow_pointer (self, self->press);
  mishap = cave_canvas_find_mishap (self);

  if (mishap != NULL && button == GDK_BUTTON_PRIMARY && !self->holds_space)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.watch-play", "(ii)", mishap->play,
                                mishap->tick);
  else if (button == GDK_BUTTON_PRIMARY && !self->holds_space && tool.type != CAVE_TOOL_PICK &&
           !(tool.type == CAVE_TOOL_MOVE && state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) &&
           cave_floor_find_part (cave_workspace_get_floor (self->workspace), self->far_end, &index))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "editor.show-part", "u", index);
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_DENIED);
      return;
    }
  else if (button != GDK_BUTTON_MIDDLE && !self->holds_space)
    cave_workspace_press (self->workspace, tool, self->cursor);

  /* With nothing to work on, a drag moves the view. */
  stroke = cave_workspace_get_stroke (self->workspace);
  self->is_dragging_view =
    stroke == NULL || (tool.type == CAVE_TOOL_MOVE && !stroke->is_gathering &&
                       !cave_selection_has_objects (&stroke->selection));
  show_hand (self);
}

static void
on_drag_update (CaveCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  read_modifiers (self, gesture);
  follow_pointer (self, cave_vec_add (self->press, cave_vec (dx, dy)));
}

static void
on_drag_end (CaveCanvas *self)
{
  self->is_dragging_view = FALSE;
  release (self);
  show_hand (self);
}

/* No key's release comes after this. */
static void
on_focus_lost (CaveCanvas *self)
{
  self->holds_space = FALSE;
  self->held_key = 0;
  on_drag_end (self);
  cave_workspace_constrain (self->workspace, FALSE);
}

/* GTK reports a pointer that stands still too, whenever the layout changes. */
static void
on_motion (CaveCanvas *self, double x, double y, GtkEventController *controller)
{
  if (cave_vec_within (self->pointer, cave_vec (x, y), 0.5) && self->has_cursor &&
      !self->follows_pointer)
    return;

  if (gtk_event_controller_get_current_event (controller) != NULL)
    read_modifiers (self, controller);
  follow_pointer (self, cave_vec (x, y));
}

static void
on_leave (CaveCanvas *self)
{
  self->has_cursor &= !self->follows_pointer;
  self->follows_pointer = self->holds_space = FALSE;
  show_hand (self);
  cave_canvas_refresh (self);
}

static gboolean
on_scroll (CaveCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  CaveVec step = state & GDK_SHIFT_MASK ? cave_vec (dy, dx) : cave_vec (dx, dy);
  CaveViewport *viewport = cave_canvas_get_viewport (self);

  if (!(state & GDK_CONTROL_MASK))
    cave_viewport_pan (viewport, cave_vec_scale (step, is_wheel ? WHEEL_STEP : 1));
  else if (dy != 0)
    cave_viewport_zoom (viewport, cave_viewport_locate (viewport, self->pointer), dy < 0 ? 1 : -1);

  follow_pointer (self, self->pointer);
  cave_canvas_refresh (self);
  return GDK_EVENT_STOP;
}

static void
step_cursor (CaveCanvas *self, CaveCell way)
{
  const CaveViewport *viewport = cave_canvas_get_viewport (self);
  CaveCell from = self->has_cursor ? self->cursor : cave_cell_at (viewport->centre);

  cave_canvas_point_at (self, cave_area_clamp (viewport->floor, cave_cell_add (from, way)));
  cave_workspace_drag (self->workspace, self->cursor);
}

/* To the corner of the next object or room as one reads, or of the one before; and round again. */
static void
hop (CaveCanvas *self, int way)
{
  const int n_places = CAVE_LONGEST_SIDE * CAVE_LONGEST_SIDE;
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  CaveCell from = self->has_cursor ? self->cursor : CAVE_NOWHERE, to = from;
  int least = n_places;

  for (guint i = 0; floor->tiles != NULL && i < cave_floor_count_parts (floor); i++)
    {
      CaveCell cell = cave_area_corner (cave_part_area (cave_floor_part (floor, i)));
      int ahead = way * ((cell.y - from.y) * CAVE_LONGEST_SIDE + cell.x - from.x);

      ahead = (ahead % n_places + n_places) % n_places;
      if (ahead > 0 && ahead < least)
        {
          least = ahead;
          to = cell;
        }
    }

  if (least == n_places)
    return;

  cave_canvas_point_at (self, to);
  cave_workspace_drag (self->workspace, to);
}

static void
start_with_key (CaveCanvas *self)
{
  step_cursor (self, cave_cell (0, 0));
  cave_workspace_press (self->workspace, *cave_workspace_get_tool (self->workspace), self->cursor);
}

static gboolean
is_one_click (const CaveTool *tool)
{
  return tool->type == CAVE_TOOL_FILL || tool->type == CAVE_TOOL_PICK ||
         tool->type == CAVE_TOOL_STAMP ||
         (tool->type == CAVE_TOOL_PLACE && !cave_object_type_is (tool->object, CAVE_TRAIT_AREA));
}

/* One press starts a drag and the next ends it, so no key has to be held. */
static void
press_enter (CaveCanvas *self)
{
  gboolean was_dragging = cave_workspace_get_stroke (self->workspace) != NULL;

  if (!was_dragging)
    start_with_key (self);
  if (was_dragging || is_one_click (cave_workspace_get_tool (self->workspace)))
    release (self);
}

/* With a hand on the pointer it moves the view, as in Tiled. Otherwise it is the button. */
static void
press_space (CaveCanvas *self)
{
  self->holds_space = self->follows_pointer;
  show_hand (self);
  if (!self->holds_space && cave_workspace_get_stroke (self->workspace) == NULL)
    start_with_key (self);
}

static gboolean
is_shift (guint keyval)
{
  return keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R;
}

static gboolean
on_key_pressed (CaveCanvas *self, guint keyval, guint keycode, GdkModifierType state)
{
  int step = state & GDK_CONTROL_MASK ? LONG_STEP : 1;
  CaveCell way = { step * ((keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left)),
                   step * ((keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up)) };
  gboolean is_enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  cave_workspace_constrain (self->workspace, is_shift (keyval) || (state & GDK_SHIFT_MASK));
  if (is_shift (keyval))
    cave_canvas_refresh (self);

  if (gdk_keyval_to_lower (keyval) == GDK_KEY_n && !(state & (GDK_ALT_MASK | GDK_CONTROL_MASK)))
    {
      hop (self, state & GDK_SHIFT_MASK ? -1 : 1);
      return GDK_EVENT_STOP;
    }

  if ((state & GDK_ALT_MASK) || (way.x == 0 && way.y == 0 && !is_enter && keyval != GDK_KEY_space))
    return GDK_EVENT_PROPAGATE;

  if (way.x != 0 || way.y != 0)
    step_cursor (self, way);
  else if (self->held_key == 0)
    {
      self->held_key = keyval;
      (is_enter ? press_enter : press_space) (self);
    }

  return GDK_EVENT_STOP;
}

static void
on_key_released (CaveCanvas *self, guint keyval)
{
  if (is_shift (keyval))
    {
      cave_workspace_constrain (self->workspace, FALSE);
      cave_canvas_refresh (self);
    }

  if (keyval != self->held_key)
    return;

  if (keyval == GDK_KEY_space && !self->holds_space)
    release (self);

  self->held_key = 0;
  self->holds_space = FALSE;
  show_hand (self);
}

void
cave_canvas_input_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_lost);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
}
