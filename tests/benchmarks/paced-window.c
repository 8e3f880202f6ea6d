/* Has a player walk straight across the game's screen, at whatever pace the display sets. Prints
 * the seconds, frames, pictures and ticks of that; the most pixels by which a picture strayed from
 * even motion; the longest frame in seconds; and the pictures that were drawn in a pause
 * afterwards. */
#include <adwaita.h>

#include "app/pad/devices.h"
#include "app/screen/screen.h"
#include "kit.h"

/* Small, so that a machine without a GPU keeps up with a quick display. */
#define WIDTH 640
#define HEIGHT 360
#define WALK_MILLISECONDS 5000
#define SETTLING_MILLISECONDS 2000
#define PAUSE_MILLISECONDS 500

typedef struct
{
  double seconds, pixels;
  int tick, pictures;
} Moment;

typedef struct
{
  CaveRun *run;
  CaveScreen *screen;
  GArray *moments; /* One for each frame. */
  int pictures;
} Bench;

static void
walk (gpointer data, double seconds)
{
  Bench *bench = data;

  while (cave_screen_take_tick (bench->screen))
    kit_hold (bench->run, kit_move (1, 0), 1);
}

static void
count_picture (const char *domain, GLogLevelFlags level, const char *message, gpointer bench)
{
  ((Bench *) bench)->pictures += g_str_equal (message, "Drew a frame");
}

static void
note_moment (Bench *bench, GdkFrameClock *clock)
{
  const CaveCamera *camera =
    &cave_scene_get_painter (cave_screen_get_scene (bench->screen))->camera;
  Moment moment = { (double) gdk_frame_clock_get_frame_time (clock) / G_USEC_PER_SEC,
                    -camera->origin.x, bench->run->tick, bench->pictures };

  g_array_append_val (bench->moments, moment);
}

static void
ring (gpointer has_rung)
{
  *(gboolean *) has_rung = TRUE;
}

static void
pass_time (guint milliseconds)
{
  gboolean has_rung = FALSE;

  g_timeout_add_once (milliseconds, ring, &has_rung);
  while (!has_rung)
    g_main_context_iteration (NULL, TRUE);
}

static void
print_walk (const Moment *first, const Moment *last)
{
  double speed = (last->pixels - first->pixels) / (last->seconds - first->seconds), worst = 0;
  double longest = 0;

  g_assert_cmpfloat (speed, >, 0);
  for (const Moment *at = first; at < last; at++)
    {
      double seconds = at[1].seconds - at->seconds;

      worst = MAX (worst, fabs (at[1].pixels - at->pixels - speed * seconds));
      longest = MAX (longest, seconds);
    }

  g_print ("%f %d %d %d %f %f\n", last->seconds - first->seconds, (int) (last - first),
           last->pictures - first->pictures, last->tick - first->tick, worst, longest);
}

static CaveRun *
start_in_hall (void)
{
  g_autofree char *ground = g_strnfill (200, '.');
  g_autofree char *rows = g_strdup_printf ("%s|%.30sS%.168sE|%s", ground, ground, ground, ground);

  return kit_start (kit_sketch (rows, NULL));
}

int
main (void)
{
  g_autoptr (GArray) moments = g_array_new (FALSE, FALSE, sizeof (Moment));
  g_autoptr (CaveRun) run = start_in_hall ();
  Bench bench = { run, .moments = moments };
  GtkWindow *window;

  adw_init ();
  cave_devices_open ();
  g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, count_picture, &bench);
  bench.screen = g_object_new (CAVE_TYPE_SCREEN, NULL);
  cave_screen_let_sleep (bench.screen, TRUE);
  cave_screen_show (bench.screen, run, FALSE);
  cave_screen_start (bench.screen, walk, &bench);

  window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "resizable", FALSE, "default-width",
                         WIDTH, "default-height", HEIGHT, "child", bench.screen, NULL);
  gtk_window_present (window);
  pass_time (SETTLING_MILLISECONDS);

  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                            G_CALLBACK (note_moment), &bench);
  pass_time (WALK_MILLISECONDS);
  print_walk (&g_array_index (moments, Moment, 0),
              &g_array_index (moments, Moment, moments->len - 1));

  cave_screen_stop (bench.screen);
  pass_time (PAUSE_MILLISECONDS);
  bench.pictures = 0;
  pass_time (PAUSE_MILLISECONDS);
  g_print ("%d\n", bench.pictures);

  gtk_window_destroy (window);
  cave_devices_close ();
  return 0;
}
