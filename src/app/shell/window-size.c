/* Remembers the window's size, and keeps it and the fullscreen setting in step. */
#include "app/shell/window-private.h"

#include "app/common/settings.h"

/* X11 cannot make a larger one. */
#define LONGEST_SIDE 16384
#define SHORTEST_SIDE 200

static void
follow_setting (GtkWindow *window)
{
  if (g_settings_get_boolean (cave_settings_get (), "fullscreen"))
    gtk_window_fullscreen (window);
  else
    gtk_window_unfullscreen (window);
}

/* The desktop can change it too. */
static void
follow_window (GtkWindow *window)
{
  gboolean is_fullscreen = gtk_window_is_fullscreen (window);

  if (gtk_widget_get_mapped (GTK_WIDGET (window)) &&
      is_fullscreen != g_settings_get_boolean (cave_settings_get (), "fullscreen"))
    g_settings_set_boolean (cave_settings_get (), "fullscreen", is_fullscreen);
}

/* Before the window shows, and again as it does: GTK 4.8 on X11 forgets the first. */
static void
restore_state (GtkWindow *window)
{
  if (g_settings_get_boolean (cave_settings_get (), "window-maximized"))
    gtk_window_maximize (window);

  follow_setting (window);
}

void
cave_window_restore_size (CaveWindow *self)
{
  GSettings *settings = cave_settings_get ();
  GtkWindow *window = GTK_WINDOW (self);
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  if (MIN (width, height) >= SHORTEST_SIDE && MAX (width, height) <= LONGEST_SIDE)
    gtk_window_set_default_size (window, width, height);

  restore_state (window);

  g_signal_connect_object (settings, "changed::fullscreen", G_CALLBACK (follow_setting), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (restore_state), NULL);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (follow_window), NULL);
}

void
cave_window_store_size (CaveWindow *self)
{
  int width, height;

  g_signal_handlers_disconnect_by_func (self, follow_window, NULL);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (cave_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (cave_settings_get (), "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}
