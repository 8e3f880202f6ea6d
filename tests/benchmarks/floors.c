/* What it costs to generate a floor, and to check one. */
#include "analyze/check.h"
#include "dungeon/definitions/shipped.h"
#include "generate/generate.h"
#include "templates.h"
#include "timing.h"

#define FLOW_SEEDS 1000

struct _Bench
{
  CaveRun *run;
  CaveRandom random;
  CaveDungeon *course;
  gboolean is_broken;
};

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

static void
bench_flow (void)
{
  g_autoptr (CaveRun) run = kit_start (templates_add_usual (templates_flow (
    "in:start a:fight b:fight c:fight d:fight e:fight+ f:fight g:rest h:fight i:fight j:?battle "
    "k:fight+ l:fight m:fight n:rest o:?treasure p:fight q:rest r:fight out:end",
    "in-a a-b b-c c-d d-e e>a c-f f-g f-h h-i i-j j-k k-l l>h j-m m%n b#o i-p p-q l-r r#out")));
  g_autoptr (GArray) times = times_new ();

  for (int i = 0; i < FLOW_SEEDS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (CaveFloor) floor =
        cave_generate_floor (run->dungeon, run->catalogue, 1, (guint64) i, NULL);

      times_add (times, (double) (g_get_monotonic_time () - start) / 1000);
      g_assert_cmpuint (floor->rooms->len, ==, 20);
    }

  report ("Generating a flow of 20 rooms with two loops", times_rank (times, 0.5),
          "one frame at 60 a second", 1000.0 / 60);
  report ("The worst of its 1,000 seeds", times_rank (times, 1), "the time allowed", 100);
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

static void
do_nothing (Bench *bench)
{
}

static void
bench_shipped (const char *name)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);
  g_autofree char *file = g_path_get_basename (name);
  g_autofree char *work = g_strdup_printf ("Checking %s", file);
  Bench bench = { .course = dungeon };

  report (work, measure (&bench, 9, do_nothing, check_course), "the time allowed", 100);
}

/* Any arguments are more dungeons to check. */
int
main (int argc, char **argv)
{
  bench_rooms ();
  bench_flow ();
  bench_check (FALSE);
  bench_check (TRUE);

  for (const char *const *name = cave_shipped_dungeons; *name != NULL; name++)
    bench_shipped (*name);

  for (int i = 1; i < argc; i++)
    bench_shipped (argv[i]);

  return 0;
}
