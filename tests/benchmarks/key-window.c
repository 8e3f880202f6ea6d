/* The baseline for latency: a 720p drawing area that rests, and changes colour at each key. */
#include <gtk/gtk.h>

static void
paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer is_lit)
{
  cairo_set_source_rgb (cr, *(gboolean *) is_lit, 0, 0);
  cairo_paint (cr);
}

static gboolean
on_key_pressed (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state,
                gboolean *is_lit)
{
  *is_lit = !*is_lit;
  gtk_widget_queue_draw (gtk_event_controller_get_widget (keys));
  return GDK_EVENT_STOP;
}

int
main (void)
{
  gboolean is_lit = FALSE;
  GtkEventController *keys;
  GtkWidget *area;

  gtk_init ();
  area = g_object_new (GTK_TYPE_DRAWING_AREA, "focusable", TRUE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), paint, &is_lit, NULL);

  keys = gtk_event_controller_key_new ();
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), &is_lit);
  gtk_widget_add_controller (area, keys);

  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "default-width", 1280, "default-height", 720,
                                    "child", area, NULL));
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);

  return 0;
}
