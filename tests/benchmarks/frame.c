/* What a frame costs to draw. Frames come at a display's pace, since other threads paint terrain
 * and rasterise art in the time between them. */
#include "crowd.h"
#include "kit.h"
#include "render/editor/sheet-export.h"
#include "timing.h"

#define WIDTH 1920
#define HEIGHT 1080
#define FRAME_TIME (G_USEC_PER_SEC / 60)
#define FRAMES_IN_A_CAVE 600
#define FRAMES_IN_A_TURN 100

#define FRAMES_OF_ENTERING 60 /* After the picture has gone dark. */
#define FRAMES_OF_A_ZOOM 36

struct _Bench
{
  Crowd crowd;
  CaveScene *scene;
  CaveFrame frame;
  gint64 due;

  cairo_t *cr; /* The baseline's. */
  CaveRandom random;
};

static void
prepare_frame (Bench *bench)
{
  crowd_step (&bench->crowd, bench->scene);
  if (!bench->crowd.has_descended)
    cave_scene_advance (bench->scene, CAVE_TICK_SECONDS);

  crowd_add_particles (&bench->crowd, bench->scene);
  g_usleep ((gulong) MAX (bench->due - g_get_monotonic_time (), 0));
  bench->due = g_get_monotonic_time () + FRAME_TIME;
}

static void
draw_frame (Bench *bench)
{
  if (bench->crowd.has_descended)
    {
      cave_scene_enter (bench->scene, bench->crowd.brawl.run->world,
                        bench->crowd.brawl.run->world->players.at, "Year 2");
      cave_scene_fade (bench->scene, TRUE);
    }

  cave_scene_draw (bench->scene, &bench->frame);
}

/* Takes the run. The first frame is left out, since it waits for all the art. */
static Bench
begin (CaveRun *run, int scale)
{
  Bench bench = { crowd_gather (run),
                  cave_scene_new (),
                  { WIDTH * scale, HEIGHT * scale, scale, 0.5 } };

  cave_scene_enter (bench.scene, run->world, run->world->players.at, "Year 1");
  measure (&bench, 1, prepare_frame, draw_frame);
  return bench;
}

static void
end (Bench *bench)
{
  cave_scene_free (bench->scene);
  crowd_clear (&bench->crowd);
}

static void
take_turn (Bench *bench, GArray *times)
{
  for (int i = 0; i < FRAMES_IN_A_TURN; i++)
    times_add (times, measure (bench, 1, prepare_frame, draw_frame));
}

static void
draw_with_paths (Bench *bench)
{
  cairo_pattern_t *dark =
    cairo_pattern_create_radial (WIDTH / 2.0, HEIGHT / 2.0, 100, WIDTH / 2.0, HEIGHT / 2.0, 900);

  cave_use_colour (bench->cr, 0x806040, 1);
  cairo_paint (bench->cr);

  for (int i = 0; i < 2200; i++)
    {
      double x = cave_random_range (&bench->random, 0, WIDTH);

      cairo_arc (bench->cr, x, cave_random_range (&bench->random, 0, HEIGHT), i < 200 ? 19 : 8, 0,
                 2 * G_PI);
      cave_use_colour (bench->cr, CAVE_COLOUR_CHEESE, 1);
      cairo_fill_preserve (bench->cr);
      cave_use_colour (bench->cr, CAVE_COLOUR_INK, 1);
      cairo_stroke (bench->cr);
    }

  cairo_pattern_add_color_stop_rgba (dark, 0, 0, 0, 0, 0);
  cairo_pattern_add_color_stop_rgba (dark, 1, 0, 0, 0, 0.7);
  cairo_set_source (bench->cr, dark);
  cairo_paint (bench->cr);
  cairo_pattern_destroy (dark);
}

static void
do_nothing (Bench *bench)
{
}

static double
time_the_baseline (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  Bench bench = { .cr = cairo_create (surface) };
  double cost = measure (&bench, 15, do_nothing, draw_with_paths);

  cairo_destroy (bench.cr);
  cairo_surface_destroy (surface);
  return cost;
}

static void
report_spikes (const char *frames, GArray *times, double median)
{
  g_autofree char *work =
    g_strdup_printf ("The 99th percentile of %u frames %s (the worst: %.1f ms)", times->len, frames,
                     times_rank (times, 1));

  report_cost (work, times_rank (times, 0.99), "the median frame", median);
}

/* Every enemy wears a dyed sheet, and the player the whole of it as a still picture. */
static CaveRun *
dress (CaveRun *run, const CavePng *sheet)
{
  const GPtrArray *kinds = run->catalogue->enemy_kinds;

  for (guint i = 0; i < kinds->len; i++)
    ((CaveEnemyKind *) kinds->pdata[i])->skin = (CaveSkin){ sheet->id, 4, 5, 0xff3080ff };

  ((CaveCharacter *) run->world->players.at[0].character)->skin = (CaveSkin){ sheet->id, 1, 1 };
  return run;
}

/* They take turns, so that a busy moment of the machine falls on all of them. */
static void
time_caves (void)
{
  g_autoptr (GBytes) exported = cave_export_sheet (&(CaveSprite){ "creatures", "gunner" });
  g_autoptr (CavePng) sheet = cave_png_new (exported, NULL);
  Bench benches[] = { begin (brawl_start_cave (256, CROWD_ENEMIES), 1),
                      begin (brawl_start_cave (256, CROWD_ENEMIES), 2),
                      begin (brawl_start_cave (CAVE_LONGEST_SIDE, CROWD_ENEMIES), 1),
                      begin (dress (brawl_start_cave (256, CROWD_ENEMIES), sheet), 1) };
  g_autoptr (GArray) usual = times_new ();
  g_autoptr (GArray) large_picture = times_new ();
  g_autoptr (GArray) large_floor = times_new ();
  g_autoptr (GArray) dressed = times_new ();
  double median;

  while (usual->len < FRAMES_IN_A_CAVE)
    {
      take_turn (&benches[0], usual);
      take_turn (&benches[1], large_picture);
      take_turn (&benches[2], large_floor);
      take_turn (&benches[3], dressed);
    }

  for (guint i = 0; i < G_N_ELEMENTS (benches); i++)
    end (&benches[i]);

  median = times_rank (usual, 0.5);
  report ("A 1080p frame with 200 enemies, 1,000 shots, 1,000 particles, light and HUD", median,
          "as many Cairo circles under a radial gradient", time_the_baseline ());
  report_spikes ("on the move", usual, median);
  report_cost ("That frame at 4K", times_rank (large_picture, 0.5), "that at 1080p", median);
  report_cost ("That frame on a 1024 x 1024 floor", times_rank (large_floor, 0.5),
               "that on 256 x 256", median);
  report_cost ("That frame with a dungeon's own pictures", times_rank (dressed, 0.5),
               "the built-in ones", median);
}

/* Each floor has another theme, so its art is new. */
static void
time_rooms (void)
{
  g_autoptr (GString) floors = g_string_new ("'floors': [");
  g_autoptr (GArray) all = times_new ();
  g_autoptr (GArray) entering = times_new ();
  g_autoptr (GArray) zooming = times_new ();
  int since_entering = FRAMES_OF_ENTERING, since_zoom = FRAMES_OF_A_ZOOM, zone;
  Bench bench;

  for (CaveTheme theme = 0; theme < CAVE_N_THEMES; theme++)
    g_string_append_printf (floors,
                            "%s{'theme': '%s', 'generator': {'type': 'rooms', 'rooms': 2, "
                            "'branches': 0, 'locks': 0, 'enemies': 0, 'pools': 0}}",
                            theme > 0 ? ", " : "", cave_theme_names[theme]);

  bench = begin (kit_start (kit_dungeon (g_string_append (floors, "]")->str)), 1);
  zone = bench.crowd.brawl.run->world->players.at[0].zone;

  while (cave_run_status (bench.crowd.brawl.run) == CAVE_RUN_PLAYING)
    {
      double cost = measure (&bench, 1, prepare_frame, draw_frame);

      since_entering = cave_scene_is_fading_out (bench.scene) ? 0 : since_entering + 1;
      since_zoom = zone != bench.crowd.brawl.run->world->players.at[0].zone && since_entering > 1
                     ? 0
                     : since_zoom + 1;
      zone = bench.crowd.brawl.run->world->players.at[0].zone;
      times_add (all, cost);

      if (since_entering < FRAMES_OF_ENTERING)
        times_add (entering, cost);
      if (since_zoom < FRAMES_OF_A_ZOOM)
        times_add (zooming, cost);
    }

  report_spikes ("on entering a floor of rooms", entering, times_rank (all, 0.5));
  report_spikes ("in which the camera zooms or pans to another room", zooming,
                 times_rank (all, 0.5));
  end (&bench);
}

int
main (void)
{
  time_caves ();
  time_rooms ();
  return 0;
}
