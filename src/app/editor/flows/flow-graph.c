#include "app/editor/flows/flow-graph.h"

#include "app/common/widgets.h"
#include "app/editor/flows/flow-drawing.h"
#include "edit/flows/arrangement.h"
#include "edit/flows/flows.h"

/* In logical pixels. */
#define MARGIN_ACROSS 46
#define MARGIN_ABOVE 26
#define MARGIN_BELOW 46
#define LINK_REACH 8
#define LEAST_DRAG 4

#define LARGEST_ZOOM 1.25
/* Of a node that is moved by a key. */
#define STEP (CAVE_NODE_SPACING / 4.0)

struct _CaveFlowGraph
{
  GtkDrawingArea parent_instance;

  CaveWorkspace *workspace;
  CaveFlowDrawing drawing; /* Its flow is NULL while there is none. */
  CaveArrangement places;
  CaveVec zoom, shift; /* From a place to a pixel. */
  gboolean is_fitted;

  int held; /* The node that a drag began on, or −1. */
  gboolean holds_knob, has_moved;
  CaveVec press, pointer;
};

G_DEFINE_FINAL_TYPE (CaveFlowGraph, cave_flow_graph, GTK_TYPE_DRAWING_AREA)

static int
count_nodes (const CaveFlowGraph *self)
{
  return self->drawing.flow != NULL ? (int) self->drawing.flow->nodes->len : 0;
}

static CaveVec
to_pixel (const CaveFlowGraph *self, CaveVec place)
{
  return cave_vec (place.x * self->zoom.x + self->shift.x, place.y * self->zoom.y + self->shift.y);
}

static CaveVec
to_place (const CaveFlowGraph *self, CaveVec pixel)
{
  return cave_vec ((pixel.x - self->shift.x) / self->zoom.x,
                   (pixel.y - self->shift.y) / self->zoom.y);
}

/* Each way is squeezed by itself, since a graph means the same in any shape. */
static void
fit (CaveFlowGraph *self, CaveVec size)
{
  CaveVec low = self->places.at[0], high = low;
  CaveVec room = { MAX (size.x - 2 * MARGIN_ACROSS, 1),
                   MAX (size.y - MARGIN_ABOVE - MARGIN_BELOW, 1) };

  for (int i = 1; i < count_nodes (self); i++)
    {
      low = cave_vec (MIN (low.x, self->places.at[i].x), MIN (low.y, self->places.at[i].y));
      high = cave_vec (MAX (high.x, self->places.at[i].x), MAX (high.y, self->places.at[i].y));
    }

  self->zoom = cave_vec (MIN (room.x / MAX (high.x - low.x, 1), LARGEST_ZOOM),
                         MIN (room.y / MAX (high.y - low.y, 1), LARGEST_ZOOM));
  self->shift = cave_vec (MARGIN_ACROSS + (room.x - (low.x + high.x) * self->zoom.x) / 2,
                          MARGIN_ABOVE + (room.y - (low.y + high.y) * self->zoom.y) / 2);
  self->drawing.spacing = CAVE_NODE_SPACING * sqrt (self->zoom.x * self->zoom.y);
  self->drawing.radius = CLAMP (self->drawing.spacing / 5, 10, 18);
  self->is_fitted = count_nodes (self) > 0;
}

/* The view holds still for as long as it shows every node. */
static void
place_nodes (CaveFlowGraph *self)
{
  CaveVec size = { gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)) };

  for (int i = 0; i < count_nodes (self); i++)
    {
      CaveVec pixel = to_pixel (self, self->places.at[i]);
      double radius = self->drawing.radius;

      self->is_fitted &= pixel.x > radius && pixel.y > radius && pixel.x < size.x - radius &&
                         pixel.y < size.y - 2 * radius;
    }

  if (!self->is_fitted || count_nodes (self) == 0)
    fit (self, size);

  for (int i = 0; i < count_nodes (self); i++)
    self->drawing.at[i] = to_pixel (self, self->places.at[i]);

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_resized (CaveFlowGraph *self)
{
  self->is_fitted = FALSE;
  place_nodes (self);
}

static void
refresh (CaveFlowGraph *self)
{
  const CaveFlow *flow = cave_workspace_get_flow (self->workspace);

  self->is_fitted &= flow == self->drawing.flow;
  self->drawing.flow = flow;
  self->held = -1;
  if (flow != NULL)
    {
      self->places = cave_flow_arrange (flow);
      cave_flow_find_roles (flow, cave_workspace_get_document (self->workspace),
                            self->drawing.roles);
    }

  for (int i = 0; i < count_nodes (self); i++)
    self->is_fitted &= cave_flow_node (flow, i)->x >= 0;

  place_nodes (self);
}

/* A preview may come in the middle of a drag, which goes on. */
static void
follow_preview (CaveFlowGraph *self)
{
  if (cave_workspace_get_flow (self->workspace) != self->drawing.flow)
    refresh (self);

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static int
find_selected_node (CaveFlowGraph *self)
{
  guint index;

  return self->drawing.flow != NULL &&
             g_ptr_array_find (self->drawing.flow->nodes,
                               cave_workspace_get_selection (self->workspace)->in_flow, &index)
           ? (int) index
           : -1;
}

static int
find_node (const CaveFlowGraph *self, CaveVec pixel, int other_than)
{
  for (int i = count_nodes (self) - 1; i >= 0; i--)
    if (i != other_than && cave_vec_within (self->drawing.at[i], pixel, self->drawing.radius + 4))
      return i;

  return -1;
}

static CaveFlowLink *
find_link (const CaveFlowGraph *self, CaveVec pixel)
{
  for (int i = 0; i < (int) self->drawing.flow->links->len; i++)
    {
      CaveFlowLink *link = cave_flow_link (self->drawing.flow, i);
      CaveVec from, to, along;
      double share;

      if (!cave_flow_drawing_find_ends (&self->drawing, link, &from, &to))
        continue;

      along = cave_vec_sub (to, from);
      share =
        cave_vec_dot (cave_vec_sub (pixel, from), along) / MAX (cave_vec_dot (along, along), 1);
      if (cave_vec_within (cave_vec_mix (from, to, CLAMP (share, 0, 1)), pixel, LINK_REACH))
        return link;
    }

  return NULL;
}

/* Where the node that is held would be put down. */
static CaveVec
find_carried (const CaveFlowGraph *self)
{
  return cave_vec_add (self->drawing.at[self->held], cave_vec_sub (self->pointer, self->press));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CaveFlowGraph *self = CAVE_FLOW_GRAPH (area);
  CaveFlowDrawing drawing = self->drawing;
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  gboolean is_dragging = self->held >= 0 && self->has_moved;
  int target = is_dragging ? find_node (self, self->pointer, self->held) : -1;

  if (drawing.flow == NULL)
    return;

  drawing.selected = cave_workspace_get_selection (self->workspace)->in_flow;
  drawing.error = cave_workspace_get_preview_error (self->workspace);
  if (is_dragging && target < 0 && !self->holds_knob)
    drawing.at[self->held] = find_carried (self);

  cave_flow_drawing_draw (&drawing, cr, layout);
  if (is_dragging && (target >= 0 || self->holds_knob))
    cave_flow_drawing_draw_thread (&drawing, cr, self->held,
                                   target >= 0 ? drawing.at[target] : self->pointer);
  else if (!is_dragging && find_selected_node (self) >= 0)
    cave_flow_drawing_draw_knob (&drawing, cr, find_selected_node (self));
}

static void
select_part (CaveFlowGraph *self, gpointer part)
{
  cave_workspace_select (self->workspace, (CaveSelection){ .in_flow = part });
}

/* A new node goes under the pointer. */
static void
add_node (CaveFlowGraph *self, CaveVec pixel, const CaveFlowNode *from)
{
  CaveFlow *flow = cave_workspace_get_flow (self->workspace);
  CaveVec place =
    flow->nodes->len > 0 ? to_place (self, pixel) : cave_flow_find_space (flow, pixel);

  select_part (
    self, cave_edit_add_node (cave_workspace_get_document (self->workspace), flow, place, from));
}

static void
on_drag_begin (CaveFlowGraph *self, double x, double y)
{
  int selected = find_selected_node (self);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (self->drawing.flow == NULL)
    return;

  self->press = self->pointer = cave_vec (x, y);
  self->has_moved = FALSE;
  self->holds_knob =
    selected >= 0 && cave_vec_within (cave_flow_drawing_find_knob (&self->drawing, selected),
                                      self->press, CAVE_KNOB_RADIUS + 2);
  self->held = self->holds_knob ? selected : find_node (self, self->press, -1);
  select_part (self, self->held >= 0 ? (gpointer) cave_flow_node (self->drawing.flow, self->held)
                                     : find_link (self, self->press));
}

static void
on_drag_update (CaveFlowGraph *self, double dx, double dy)
{
  self->pointer = cave_vec_add (self->press, cave_vec (dx, dy));
  self->has_moved |= !cave_vec_within (self->pointer, self->press, LEAST_DRAG);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (CaveFlowGraph *self)
{
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  CaveFlow *flow = cave_workspace_get_flow (self->workspace);
  int target = find_node (self, self->pointer, self->held);
  CaveFlowNode *node;

  if (self->held < 0)
    return;

  node = cave_flow_node (flow, self->held);
  if (self->has_moved && target >= 0)
    select_part (self, cave_edit_link_nodes (document, flow, node, cave_flow_node (flow, target)));
  else if (self->has_moved && self->holds_knob)
    add_node (self, self->pointer, node);
  else if (self->has_moved)
    cave_edit_move_node (document, flow, node, to_place (self, find_carried (self)));
  else if (self->holds_knob)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.add-node", NULL);

  self->held = -1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_released (CaveFlowGraph *self, int count, double x, double y)
{
  if (count == 2 && self->drawing.flow != NULL &&
      cave_workspace_get_selection (self->workspace)->in_flow == NULL)
    add_node (self, cave_vec (x, y), NULL);
}

/* The nearest that lies that way, or the node itself. */
static int
find_neighbour (const CaveFlowGraph *self, int node, CaveVec way)
{
  double least = G_MAXDOUBLE;
  int nearest = node;

  for (int i = 0; i < count_nodes (self); i++)
    {
      CaveVec gap = cave_vec_sub (self->drawing.at[i], self->drawing.at[node]);
      double ahead = cave_vec_dot (gap, way), cost = 3 * cave_vec_length (gap) - 2 * ahead;

      if (ahead > 0 && cost < least)
        {
          least = cost;
          nearest = i;
        }
    }

  return nearest;
}

static gboolean
on_key_pressed (CaveFlowGraph *self, guint key, guint code, GdkModifierType modifiers)
{
  CaveVec way = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                  (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  CaveFlow *flow = cave_workspace_get_flow (self->workspace);
  int node = find_selected_node (self);

  if (key == GDK_KEY_Escape && self->held >= 0)
    refresh (self);
  else if (cave_vec_is_zero (way) || count_nodes (self) == 0 ||
           modifiers & (GDK_ALT_MASK | GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  else if (node >= 0 && modifiers & GDK_SHIFT_MASK)
    cave_edit_move_node (cave_workspace_get_document (self->workspace), flow,
                         cave_flow_node (flow, node),
                         cave_vec_along (self->places.at[node], way, STEP));
  else
    select_part (self, cave_flow_node (flow, node >= 0 ? find_neighbour (self, node, way) : 0));

  return GDK_EVENT_STOP;
}

void
cave_flow_graph_bind (CaveFlowGraph *self, CaveWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_DEFINITIONS, self,
                         G_CALLBACK (refresh));
  cave_workspace_follow (workspace, CAVE_CHANGE_PREVIEW | CAVE_CHANGE_SELECTION, self,
                         G_CALLBACK (follow_preview));
}

static void
cave_flow_graph_finalize (GObject *object)
{
  CaveFlowGraph *self = CAVE_FLOW_GRAPH (object);

  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_flow_graph_parent_class)->finalize (object);
}

static void
cave_flow_graph_class_init (CaveFlowGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_flow_graph_finalize;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("flow-graph"));
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
cave_flow_graph_init (CaveFlowGraph *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}
