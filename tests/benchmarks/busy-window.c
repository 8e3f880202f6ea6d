/* Keeps a 1080p window drawing, and prints the mean CPU time of a frame in milliseconds. It shows
 * a "fight" on the game's own screen, with a tick in each frame, or else one still "picture". It is
 * told the display's scale too, and is skipped if GTK has another, or not the renderer asked for.
 */
#include <adwaita.h>
#include <time.h>

#include "app/common/settings.h"
#include "app/common/toolkit.h"
#include "app/pad/devices.h"
#include "app/screen/screen.h"
#include "crowd.h"

#define WIDTH 1920
#define HEIGHT 1080
#define WARM_UP_FRAMES 60
#define FRAMES 180
#define EXIT_SKIPPED 77

typedef struct
{
  Crowd crowd;
  GtkWidget *canvas;
  int frames;
} Bench;

static void
fight (gpointer data, double seconds)
{
  Bench *bench = data;
  CaveScene *scene = cave_screen_get_scene (CAVE_SCREEN (bench->canvas));

  crowd_step (&bench->crowd, scene);
  crowd_add_particles (&bench->crowd, scene);
  g_assert_false (bench->crowd.has_descended);
}

static void
stage_fight (Bench *bench)
{
  /* Left to itself, it would do less work on a slow machine. */
  g_settings_set_string (cave_settings_get (), "world-resolution", "full");
  cave_devices_open ();
  bench->crowd = crowd_gather (brawl_start_cave (256, CROWD_ENEMIES));
  bench->canvas = g_object_new (CAVE_TYPE_SCREEN, NULL);
  cave_screen_let_sleep (CAVE_SCREEN (bench->canvas), TRUE);
  cave_screen_show (CAVE_SCREEN (bench->canvas), bench->crowd.brawl.run, FALSE);
  cave_screen_start (CAVE_SCREEN (bench->canvas), fight, bench);
}

static void
paint (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer picture)
{
  cairo_scale (cr, (double) width / WIDTH, (double) height / HEIGHT);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
}

static gboolean
redraw (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
stage_picture (Bench *bench)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (picture);

  cave_use_colour (cr, CAVE_COLOUR_CHEESE, 1);
  cairo_paint (cr);
  cairo_destroy (cr);

  bench->canvas = gtk_drawing_area_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (bench->canvas), paint, picture,
                                  (GDestroyNotify) cairo_surface_destroy);
  gtk_widget_add_tick_callback (bench->canvas, redraw, NULL, NULL);
}

static void
count_frame (Bench *bench)
{
  bench->frames++;
}

/* Of all its threads, in milliseconds. */
static double
spend_frames (Bench *bench, int count)
{
  clock_t start = clock ();

  for (bench->frames = 0; bench->frames < count;)
    g_main_context_iteration (NULL, TRUE);

  return (double) (clock () - start) * 1000 / CLOCKS_PER_SEC;
}

/* GTK takes another without a word. */
static gboolean
has_renderer (GtkWindow *window, const char *name)
{
  g_autofree char *type =
    g_ascii_strdown (G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))), -1);

  return name == NULL || strstr (type, name) != NULL;
}

int
main (int argc, char **argv)
{
  Bench bench = { 0 };
  GtkWindow *window;
  double scale;

  g_assert_cmpint (argc, ==, 3);
  scale = g_ascii_strtod (argv[2], NULL);
  adw_init ();
  (g_str_equal (argv[1], "fight") ? stage_fight : stage_picture) (&bench);

  window =
    g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", (int) (WIDTH / scale),
                  "default-height", (int) (HEIGHT / scale), "child", bench.canvas, NULL);
  gtk_window_present (window);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (bench.canvas), "after-paint",
                            G_CALLBACK (count_frame), &bench);

  spend_frames (&bench, WARM_UP_FRAMES);
  if (cave_get_scale (bench.canvas) != scale || !has_renderer (window, g_getenv ("GSK_RENDERER")))
    return EXIT_SKIPPED;

  g_assert_cmpfloat (gtk_widget_get_width (bench.canvas) * scale, ==, WIDTH);
  g_assert_cmpfloat (gtk_widget_get_height (bench.canvas) * scale, ==, HEIGHT);
  g_print ("%f\n", spend_frames (&bench, FRAMES) / FRAMES);

  gtk_window_destroy (window);
  cave_devices_close ();
  crowd_clear (&bench.crowd);
  return 0;
}
