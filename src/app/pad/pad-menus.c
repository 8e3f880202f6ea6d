#include "app/pad/pad-menus.h"

#include "app/common/focus.h"
#include "app/common/toolkit.h"

#define FIRST_REPEAT (G_USEC_PER_SEC * 4 / 10)
#define NEXT_REPEAT (G_USEC_PER_SEC / 9)
/* A stick counts from the first, and goes on counting down to the second. */
#define MOVING_TILT 0.6
#define RESTING_TILT 0.4

static int
is_down (const CavePad *pad, CavePadButton button)
{
  return ((pad->held | pad->pressed) & CAVE_PAD_BIT (button)) != 0;
}

/* One of four, or zero. */
static CaveVec
read_direction (const CavePadMenus *self, const CavePad *pad)
{
  CaveVec way = { is_down (pad, CAVE_PAD_RIGHT) - is_down (pad, CAVE_PAD_LEFT),
                  is_down (pad, CAVE_PAD_DOWN) - is_down (pad, CAVE_PAD_UP) };

  if (cave_vec_is_zero (way) && cave_vec_dot (pad->left, self->direction) > RESTING_TILT)
    return self->direction;

  if (cave_vec_is_zero (way) && cave_vec_length (pad->left) > MOVING_TILT)
    way = pad->left;

  return cave_vec_unit (fabs (way.x) > fabs (way.y) ? cave_vec (way.x, 0) : cave_vec (0, way.y));
}

/* Transfer none: the open menu that has the focus, or else the dialog or the window. */
static GtkWidget *
find_scope (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;

  if (popover != NULL)
    return popover;

  return cave_get_inner_dialog (window) != NULL ? cave_get_inner_dialog (window)
                                                : GTK_WIDGET (window);
}

static void
move (CavePadMenus *self, GtkWindow *window, CaveVec direction)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_RANGE (focus) && direction.x != 0)
    g_signal_emit_by_name (focus, "move-slider",
                           direction.x > 0 ? GTK_SCROLL_STEP_RIGHT : GTK_SCROLL_STEP_LEFT);
  else if (cave_focus_move (find_scope (window), direction))
    cave_speaker_play (self->speaker, "menu-move");
}

static void
go_back (GtkWindow *window)
{
  GtkWidget *scope = find_scope (window);

  if (GTK_IS_POPOVER (scope))
    gtk_popover_popdown (GTK_POPOVER (scope));
  else if (GTK_IS_APPLICATION_WINDOW (scope))
    gtk_widget_activate_action (scope, "win.back", NULL);
  else if (GTK_IS_WINDOW (scope))
    gtk_window_close (window);
  else
    cave_dialog_close (scope);
}

static void
turn_page (GtkWindow *window, int way)
{
  AdwViewStack *stack = (gpointer) cave_find_shown (find_scope (window), ADW_TYPE_VIEW_STACK);
  g_autoptr (GtkSelectionModel) pages = stack != NULL ? adw_view_stack_get_pages (stack) : NULL;
  int count = pages != NULL ? (int) g_list_model_get_n_items (G_LIST_MODEL (pages)) : 0;

  for (int i = 0; i < count; i++)
    if (gtk_selection_model_is_selected (pages, (guint) i))
      {
        gtk_selection_model_select_item (pages, (guint) ((i + way + count) % count), TRUE);
        gtk_window_set_focus (window, NULL);
        cave_focus_move (adw_view_stack_get_visible_child (stack), cave_vec (0, 1));
        return;
      }
}

static void
press (CavePadMenus *self, GtkWindow *window, guint pressed)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (pressed & (CAVE_PAD_BIT (CAVE_PAD_A) | CAVE_PAD_BIT (CAVE_PAD_B)))
    cave_speaker_play (self->speaker,
                       pressed & CAVE_PAD_BIT (CAVE_PAD_A) ? "menu-choose" : "menu-back");

  if ((pressed & CAVE_PAD_BIT (CAVE_PAD_A)) && focus != NULL)
    cave_focus_choose (focus);
  else if (pressed & CAVE_PAD_BIT (CAVE_PAD_B))
    go_back (window);
  else if (pressed & CAVE_PAD_BIT (CAVE_PAD_LEFT_BUMPER))
    turn_page (window, -1);
  else if (pressed & CAVE_PAD_BIT (CAVE_PAD_RIGHT_BUMPER))
    turn_page (window, 1);
  else if ((pressed & CAVE_PAD_BIT (CAVE_PAD_START)) &&
           GTK_IS_APPLICATION_WINDOW (find_scope (window)))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.start", NULL);
}

void
cave_pad_menus_drive (CavePadMenus *self, GtkWindow *window, const CavePad *pad, gint64 now)
{
  CaveVec direction = read_direction (self, pad);
  /* After a slow frame, the release between two presses may never have been read. */
  gboolean is_new =
    cave_vec_dot (direction, self->direction) < 1 || (pad->pressed & CAVE_PAD_CROSS) != 0;

  if (gtk_window_get_focus (window) == NULL)
    cave_focus_move (find_scope (window), cave_vec (0, 1));

  self->direction = direction;
  self->awaits_rest &= !cave_vec_is_zero (direction);

  if (!cave_vec_is_zero (direction) && !self->awaits_rest && (is_new || now >= self->repeats_at))
    {
      self->repeats_at = now + (is_new ? FIRST_REPEAT : NEXT_REPEAT);
      move (self, window, direction);
    }

  press (self, window, pad->pressed);
}

void
cave_pad_menus_stand_by (CavePadMenus *self)
{
  self->awaits_rest = TRUE;
}
