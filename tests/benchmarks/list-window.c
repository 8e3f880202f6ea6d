/* The real game, which opens slots' lists of dungeons and prints how long each took. Its arguments
 * are slots, which must have dungeons. For each it prints two times in milliseconds: to the first
 * frame that has the list's rows, and to the first in which every file is in its place. */
#include "app/common/focus.h"
#include "app/common/navigation.h"
#include "app/home/file-list.h"
#include "app/shell/application.h"
#include "base/files/paths.h"

#define REST_MILLISECONDS 400

static struct
{
  char **slots;
  GtkWidget *window;
  gint64 start, first_rows; /* `start` is 0 between two openings. */
} trial;

static void
open_list (gpointer unused)
{
  if (*trial.slots == NULL)
    {
      cave_go (trial.window, &(CaveDestination){ CAVE_PLACE_OUT });
      return;
    }

  trial.start = g_get_monotonic_time ();
  trial.first_rows = 0;
  cave_go (trial.window, &(CaveDestination){ CAVE_PLACE_DUNGEONS,
                                             (int) g_ascii_strtoll (*trial.slots++, NULL, 10) });
}

static void
go_home (gpointer unused)
{
  cave_go (trial.window, &(CaveDestination){ CAVE_PLACE_HOME });
  g_timeout_add_once (REST_MILLISECONDS, open_list, NULL);
}

static void
on_painted (GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *list = trial.start != 0 ? cave_find_shown (trial.window, CAVE_TYPE_FILE_LIST) : NULL;
  gint64 now = g_get_monotonic_time ();

  /* The included dungeons may show before the slot's own. */
  if (list == NULL ||
      !g_str_equal (gtk_buildable_get_buildable_id (GTK_BUILDABLE (list)), "own_list"))
    return;

  if (trial.first_rows == 0)
    trial.first_rows = now;
  if (cave_file_list_count_unread (CAVE_FILE_LIST (list)) > 0)
    return;

  g_print ("%f %f\n", (double) (trial.first_rows - trial.start) / 1000,
           (double) (now - trial.start) / 1000);
  trial.start = 0;
  g_timeout_add_once (REST_MILLISECONDS, go_home, NULL);
}

static void
on_activated (GtkApplication *application, gpointer unused)
{
  trial.window = GTK_WIDGET (gtk_application_get_active_window (application));
  g_signal_connect (gtk_widget_get_frame_clock (trial.window), "after-paint",
                    G_CALLBACK (on_painted), NULL);
  /* By then the sounds have been made. */
  g_timeout_add_once (3000, open_list, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (CaveApplication) application = NULL;

  cave_init_locale ();
  trial.slots = argv + 1;
  application = cave_application_new ();
  g_signal_connect_after (application, "activate", G_CALLBACK (on_activated), NULL);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
