/* Prints what a tick, a 1080p frame, a floor of rooms and a check cost, each beside a baseline. */
#include "analyze/check.h"
#include "generate/generate.h"
#include "kit.h"
#include "render/scene.h"
#include "timing.h"

#define WIDTH 1920
#define HEIGHT 1080

struct _Bench
{
  CaveRun *run;
  CaveScene *scene;
  cairo_t *cr;
  CaveRandom random;
  int shots;
  double spread; /* How far from the player shots and particles are put. */
  volatile int hits;
  CaveDungeon *course;
  gboolean is_broken;
};

static CaveVec
pick_open_place (Bench *bench)
{
  const CaveWorld *world = bench->run->world;

  for (;;)
    {
      double x = cave_random_range (&bench->random, -bench->spread, bench->spread);
      double y = cave_random_range (&bench->random, -bench->spread, bench->spread) * HEIGHT / WIDTH;
      CaveVec place = cave_vec_add (world->player.position, cave_vec (x, y));

      if (!cave_grid_is (world->floor->tiles, cave_cell_at (place), CAVE_TILES_SOLID))
        return place;
    }
}

/* Nobody dies and the shots are topped up, so that every round does the same work. */
static void
refill (Bench *bench)
{
  CaveWorld *world = bench->run->world;

  world->hero.health = world->hero.max_health = CAVE_MOST_OF_ANYTHING;
  while (world->projectiles.count < bench->shots)
    {
      double angle = cave_random_range (&bench->random, 0, 2 * G_PI);
      CaveVec place = pick_open_place (bench);

      world->projectiles.at[world->projectiles.count++] =
        (CaveProjectile){ place, place, cave_vec (18 * cos (angle), 18 * sin (angle)),
                          .radius = 0.12, .life = cave_time (1.5) };
    }
}

static void
step (Bench *bench)
{
  double angle = bench->run->tick / 30.0;

  kit_hold (bench->run, kit_move (cos (angle), sin (angle)), 1);
}

static void
test_all_pairs (Bench *bench)
{
  const CaveWorld *world = bench->run->world;
  int hits = 0;

  for (int i = 0; i < world->projectiles.count; i++)
    for (int j = 0; j < world->enemies.count; j++)
      hits +=
        cave_vec_within (world->projectiles.at[i].position, world->enemies.at[j].position, 0.42);

  bench->hits = hits;
}

static void
prepare_frame (Bench *bench)
{
  CaveEffects *effects = cave_scene_get_effects (bench->scene);

  step (bench);
  refill (bench);
  cave_scene_advance (bench->scene, CAVE_TICK_SECONDS);
  while (cave_effects_count_particles (effects) < 1000)
    cave_effects_add (effects, &(CaveEvent){ CAVE_EVENT_SHOT_ENDED, pick_open_place (bench) });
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

static CaveRun *
start_cave (int enemies)
{
  g_autofree char *members = g_strdup_printf (
    "'floors': [{'generator': {'width': 256, 'height': 256, 'enemies': %d, 'torches': 300}}]",
    enemies);

  return kit_start (kit_dungeon (members));
}

static void
bench_tick (void)
{
  g_autoptr (CaveRun) run = start_cave (2000);
  Bench bench = { run, .shots = 2000, .spread = 256 };
  double tick = measure (&bench, 600, refill, step);

  report ("A tick with 2,000 chasers and 2,000 wedges in a 256 x 256 cave", tick,
          "only testing each wedge against each chaser",
          measure (&bench, 50, refill, test_all_pairs));
}

static void
bench_frame (void)
{
  g_autoptr (CaveRun) run = start_cave (200);
  g_autoptr (CaveScene) scene = cave_scene_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  Bench bench = { run, scene, cairo_create (surface), .shots = 1000, .spread = 14 };
  double frame;

  for (int i = 0; i < run->world->enemies.count; i++)
    run->world->enemies.at[i].position = cave_cell_centre (cave_cell_at (pick_open_place (&bench)));

  cave_scene_enter (scene, run->world, "Year 1");
  frame = measure (&bench, 240, prepare_frame, draw_frame);
  report ("A 1080p frame with 200 enemies, 1,000 shots, 1,000 particles, light and HUD", frame,
          "as many Cairo circles under a radial gradient",
          measure (&bench, 15, refill, draw_with_paths));

  cairo_destroy (bench.cr);
  cairo_surface_destroy (surface);
}

static void
next_seed (Bench *bench)
{
  bench->run->seed++;
}

static void
generate (Bench *bench)
{
  const CaveRun *run = bench->run;
  g_autoptr (CaveFloor) floor =
    cave_generate_floor (run->dungeon, run->catalogue, 1, run->seed, NULL);

  g_assert_cmpuint (floor->rooms->len, ==, 15);
}

static void
bench_rooms (void)
{
  g_autoptr (CaveRun) run = kit_start (
    kit_dungeon ("'floors': [{'generator': {'type': 'rooms', 'rooms': 9, 'branches': 2, "
                 "'branch_rooms': 1, 'waves': [1, 2], 'traps': [3, 7], 'pools': [1, 3]}}]"));
  Bench bench = { run };

  report ("Generating a floor of 15 rooms", measure (&bench, 500, next_seed, generate),
          "one frame at 60 a second", 1000.0 / 60);
}

/* A broken one has no roof, 150 more platforms in the air, and a gap too wide before its exit: most
 * of it can be reached, and the search must be exhausted. */
static void
next_course (Bench *bench)
{
  CaveFloor *floor;

  cave_record_free (bench->course);
  bench->course = cave_generate_dungeon (bench->run->dungeon, 1, ++bench->run->seed, NULL);
  floor = cave_dungeon_floor (bench->course, 1);

  if (!bench->is_broken)
    return;

  cave_grid_fill (floor->tiles, (CaveArea){ 160, 0, 34, 40 }, CAVE_TILE_OPEN);

  for (CaveCell cell = { 1, 0 }; cell.x < 160; cell.x++)
    for (cell.y = 0; cave_grid_get (floor->tiles, cell) == CAVE_TILE_WALL; cell.y++)
      cave_grid_set (floor->tiles, cell, CAVE_TILE_OPEN);

  for (int i = 0; i < 150; i++)
    {
      int x = cave_random_between (&bench->random, 8, 155);

      cave_grid_fill (floor->tiles, (CaveArea){ x, cave_random_below (&bench->random, 30), 3, 1 },
                      CAVE_TILE_LEDGE);
    }
}

static void
check_course (Bench *bench)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (bench->course);

  g_assert_cmpint (cave_problems_find (problems, CAVE_SEVERITY_ERROR) != NULL, ==,
                   bench->is_broken);
}

static void
bench_check (gboolean is_broken)
{
  g_autoptr (CaveRun) run = kit_start (kit_dungeon (
    "'floors': [{'generator': {'type': 'ledges', 'length': 200, 'height': 40, 'difficulty': 1}}]"));
  Bench bench = { run, .is_broken = is_broken };

  report (is_broken ? "Checking a 200 x 40 side-view floor whose exit is out of reach"
                    : "Checking a 200 x 40 side-view floor",
          measure (&bench, 41, next_course, check_course), "the time allowed", 100);
  cave_record_free (bench.course);
}

int
main (void)
{
  bench_tick ();
  bench_frame ();
  bench_rooms ();
  bench_check (FALSE);
  bench_check (TRUE);
  return 0;
}
