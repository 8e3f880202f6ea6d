#include "app/widgets.h"

#include "app/window.h"
#include "sim/timer.h"

void
cave_paint_picture (GtkDrawingArea *area, cairo_t *cr, cairo_surface_t *picture)
{
  double scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));

  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
  g_debug ("Drew a frame");
}

void
cave_name_widget (gpointer widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
cave_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Setting the same text would still redraw. */
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

void
cave_follow (gpointer model, gpointer follower, GCallback func)
{
  g_signal_connect_object (model, "changed", func, follower, G_CONNECT_SWAPPED);
  ((void (*) (gpointer)) func) (follower);
}

void
cave_list_box_remove (GtkListBox *list, GtkListBoxRow *row)
{
  if (gtk_widget_get_state_flags (GTK_WIDGET (row)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (
      cave_window_get_view (CAVE_WINDOW (gtk_widget_get_root (GTK_WIDGET (list)))));

  gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
cave_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    cave_list_box_remove (list, row);
}

GtkWidget *
cave_plain_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = adw_action_row_new ();

  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (row), FALSE);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);

  return row;
}

char *
cave_format_ticks (int ticks)
{
  int seconds = ticks / CAVE_TICK_RATE;

  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);

  return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}
