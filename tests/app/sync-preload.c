/* Loaded into the game with LD_PRELOAD. At SIGUSR2 it takes in all the keys and clicks sent so far,
 * lets the window be laid out, and then adds a byte to the file $CAVE_SYNC_FOLDER/sync-PID. So a
 * test need not guess how long that takes on a busy machine. */
#include <fcntl.h>
#include <glib-unix.h>
#include <gtk/gtk.h>

static int answers;

static void
answer (gpointer ticks)
{
  g_free (ticks);
  if (write (answers, ".", 1) != 1)
    g_error ("Could not answer the test");
}

/* A frame is laid out after its tick, so it takes two. */
static gboolean
count_tick (GtkWidget *window, GdkFrameClock *clock, gpointer ticks)
{
  return ++*(int *) ticks < 2;
}

static gboolean
await_layout (gpointer unused)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data) && gtk_widget_get_mapped (link->data))
      {
        gtk_widget_add_tick_callback (link->data, count_tick, g_new0 (int, 1), answer);
        return G_SOURCE_REMOVE;
      }

  answer (NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
on_asked (gpointer unused)
{
  gdk_display_sync (gdk_display_get_default ());
  g_idle_add_full (GDK_PRIORITY_EVENTS + 2, await_layout, NULL, NULL);
  return G_SOURCE_CONTINUE;
}

__attribute__ ((constructor)) static void
start (void)
{
  const char *folder = g_getenv ("CAVE_SYNC_FOLDER");
  g_autofree char *path = NULL;

  if (folder == NULL)
    return;

  path = g_strdup_printf ("%s/sync-%d", folder, (int) getpid ());
  answers = open (path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  g_unix_signal_add (SIGUSR2, on_asked, NULL);
}
