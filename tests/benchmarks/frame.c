/* What a frame costs to draw. */
#include "brawl.h"
#include "render/scene.h"
#include "timing.h"

#define WIDTH 1920
#define HEIGHT 1080

struct _Bench
{
  Brawl brawl;
  CaveScene *scene;
  cairo_t *cr;
};

static void
prepare_frame (Bench *bench)
{
  CaveEffects *effects = cave_scene_get_effects (bench->scene);

  brawl_step (&bench->brawl);
  brawl_refill (&bench->brawl);
  cave_scene_advance (bench->scene, CAVE_TICK_SECONDS);
  while (cave_effects_count_particles (effects) < 1000)
    cave_effects_add (effects,
                      &(CaveEvent){ CAVE_EVENT_SHOT_ENDED, brawl_pick_open_place (&bench->brawl) });
}

static void
draw_frame (Bench *bench)
{
  cave_scene_draw (bench->scene, &(CaveFrame){ WIDTH, HEIGHT, 1, 0.5 });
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
      double x = cave_random_range (&bench->brawl.random, 0, WIDTH);

      cairo_arc (bench->cr, x, cave_random_range (&bench->brawl.random, 0, HEIGHT),
                 i < 200 ? 19 : 8, 0, 2 * G_PI);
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
bench_frame (void)
{
  g_autoptr (CaveRun) run = brawl_start_cave (256, 200);
  g_autoptr (CaveScene) scene = cave_scene_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  Bench bench = { { run, .shots = 1000, .spread = 14 }, scene, cairo_create (surface) };
  double frame;

  for (int i = 0; i < run->world->enemies.count; i++)
    run->world->enemies.at[i].position =
      cave_cell_centre (cave_cell_at (brawl_pick_open_place (&bench.brawl)));

  cave_scene_enter (scene, run->world, "Year 1");
  frame = measure (&bench, 240, prepare_frame, draw_frame);
  report ("A 1080p frame with 200 enemies, 1,000 shots, 1,000 particles, light and HUD", frame,
          "as many Cairo circles under a radial gradient",
          measure (&bench, 15, prepare_frame, draw_with_paths));

  cairo_destroy (bench.cr);
  cairo_surface_destroy (surface);
}

int
main (void)
{
  bench_frame ();
  return 0;
}
