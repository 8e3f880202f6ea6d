#include "app/common/focus.h"

/* What a pixel to the side adds to a control's distance: of a gap, and between the middles. */
#define SIDEWAYS_COST 0.1
#define OFF_CENTRE_COST 0.02
/* Neighbours may overlap by a border. */
#define OVERLAP 4

/* A row that holds controls is passed over for them. The window's own buttons are left out: closing
 * it is too easy to do by mistake. */
static void
list_controls (GtkWidget *widget, GPtrArray *controls)
{
  guint before = controls->len;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_focus (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_POPOVER (child))
      list_controls (child, controls);

  if (gtk_widget_get_focusable (widget) && controls->len == before && !GTK_IS_LABEL (widget) &&
      !GTK_IS_SCROLLED_WINDOW (widget))
    g_ptr_array_add (controls, widget);
}

typedef struct
{
  double from, to;
} Span;

static Span
span_along (const graphene_rect_t *box, CaveVec axis)
{
  double first = cave_vec_dot (cave_vec (box->origin.x, box->origin.y), axis);
  double last = first + cave_vec_dot (cave_vec (box->size.width, box->size.height), axis);

  return (Span){ MIN (first, last), MAX (first, last) };
}

/* G_MAXDOUBLE if `to` is not that way. */
static double
cost_of (const graphene_rect_t *from, const graphene_rect_t *to, CaveVec direction)
{
  CaveVec across = { direction.y, direction.x };
  Span here = span_along (from, across), there = span_along (to, across);
  double ahead = span_along (to, direction).from - span_along (from, direction).to;
  double aside = MAX (MAX (there.from - here.to, here.from - there.to), 0);

  /* Left and right keep to a row. Up and down take the next row, however it is laid out. */
  if (ahead < -OVERLAP || (direction.x != 0 && aside > 0))
    return G_MAXDOUBLE;

  return ahead + SIDEWAYS_COST * aside +
         OFF_CENTRE_COST * fabs (there.from + there.to - here.from - here.to) / 2;
}

static GtkWidget *
find_nearest (GtkWidget *scope, GtkWidget *focus, CaveVec direction)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  double least = G_MAXDOUBLE;
  GtkWidget *nearest = NULL;
  graphene_rect_t from, to;

  list_controls (scope, controls);

  if (focus == NULL || !gtk_widget_is_ancestor (focus, scope) ||
      !gtk_widget_compute_bounds (focus, scope, &from))
    return controls->len > 0 ? controls->pdata[0] : NULL;

  for (guint i = 0; i < controls->len; i++)
    {
      GtkWidget *control = controls->pdata[i];
      double cost = G_MAXDOUBLE;

      if (gtk_widget_is_ancestor (control, focus))
        return control;

      if (gtk_widget_compute_bounds (control, scope, &to))
        cost = cost_of (&from, &to, direction);

      if (cost < least && control != focus)
        {
          least = cost;
          nearest = control;
        }
    }

  return nearest;
}

/* A list view unmaps the rows that are out of sight, and scrolls to one that takes the focus. */
static GtkWidget *
find_next_row (GtkWidget *focus, CaveVec direction)
{
  if (focus == NULL || !GTK_IS_LIST_VIEW (gtk_widget_get_parent (focus)) || direction.y == 0)
    return NULL;

  return direction.y > 0 ? gtk_widget_get_next_sibling (focus)
                         : gtk_widget_get_prev_sibling (focus);
}

gboolean
cave_focus_move (GtkWidget *scope, CaveVec direction)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (scope));
  GtkWidget *pane = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_VIEWPORT) : NULL;
  GtkWidget *next = find_next_row (focus, direction);

  /* What has scrolled out of sight comes before the header bar that it lies behind. */
  if (next == NULL && pane != NULL && gtk_widget_is_ancestor (pane, scope))
    next = find_nearest (pane, focus, direction);

  if (next == NULL)
    next = find_nearest (scope, focus, direction);

  return next != NULL && gtk_widget_grab_focus (next);
}

static gboolean
focus_child (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (bin), direction);
}

void
cave_focus_install (GtkWidgetClass *widget_class, gboolean (*grab_focus) (GtkWidget *widget))
{
  widget_class->grab_focus = grab_focus;
  widget_class->focus = focus_child;
}

void
cave_focus_choose (GtkWidget *focus)
{
  /* A chooser takes the line that is selected, which need not be the one with the focus. */
  if (GTK_IS_LIST_VIEW (gtk_widget_get_parent (focus)) &&
      gtk_widget_get_ancestor (focus, GTK_TYPE_DROP_DOWN) != NULL)
    gtk_widget_activate_action (focus, "listitem.select", "(bb)", FALSE, FALSE);

  /* Activating a button shows it pressed for a quarter of a second first. */
  if (GTK_IS_BUTTON (focus))
    g_signal_emit_by_name (focus, "clicked");
  else if (GTK_IS_SEARCH_ENTRY (gtk_widget_get_parent (focus)))
    g_signal_emit_by_name (gtk_widget_get_parent (focus), "activate");
  else
    gtk_widget_activate (focus);
}

GtkWidget *
cave_find_shown (GtkWidget *scope, GType type)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (scope))
    return NULL;

  if (G_TYPE_CHECK_INSTANCE_TYPE (scope, type))
    return scope;

  for (GtkWidget *child = gtk_widget_get_first_child (scope); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = cave_find_shown (child, type);

  return found;
}
