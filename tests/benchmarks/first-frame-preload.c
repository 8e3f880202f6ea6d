/* Has any GTK program print the monotonic time, in microseconds, at which its first frame is done.
 */
#include <gtk/gtk.h>

static gboolean
on_painted (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  g_print ("%" G_GINT64_FORMAT "\n", g_get_monotonic_time ());
  return FALSE;
}

/* A frame clock also goes round without drawing anything. */
static gboolean
on_render (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0, on_painted,
                              NULL, NULL);
  return FALSE;
}

__attribute__ ((constructor)) static void
watch_surfaces (void)
{
  g_type_class_ref (GDK_TYPE_SURFACE);
  g_signal_add_emission_hook (g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, on_render, NULL,
                              NULL);
}
