#include "app/common/next-frame.h"

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  void (*func) (gpointer) = g_object_steal_data (G_OBJECT (widget), "next-frame");

  func (data);
  return G_SOURCE_REMOVE;
}

void
cave_call_next_frame (gpointer widget, GCallback func, gpointer data)
{
  if (g_object_get_data (widget, "next-frame") == NULL)
    gtk_widget_add_tick_callback (widget, on_frame, data, NULL);

  g_object_set_data (widget, "next-frame", func);
}
