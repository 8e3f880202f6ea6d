/* Prints what the editor's bot costs: a room's first badge, tuning, and timing jumps. */
#include "analyze/advice/gauge.h"
#include "analyze/advice/tuning.h"
#include "analyze/report/floor-jumps.h"
#include "generate/generate.h"
#include "kit.h"
#include "timing.h"

/* The editor waits so long after an edit. */
#define SETTLE_MILLISECONDS 120

struct _Bench
{
  CaveDungeon *dungeon;
  CaveFloor *floor;
  CaveGauge *gauge;
  CaveRoom *room;
  CavePlan plan;
};

/* The one with most enemies. */
static CaveRoom *
find_hardest_room (const CaveFloor *floor)
{
  g_autofree int *counts = g_new0 (int, floor->rooms->len + 1);
  guint hardest = 0;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      counts[cave_floor_room_at (floor, object->cell) + 1] += object->type == CAVE_OBJECT_ENEMY;
    }

  for (guint i = 0; i < floor->rooms->len; i++)
    hardest = counts[i + 1] > counts[hardest + 1] ? i : hardest;

  return floor->rooms->pdata[hardest];
}

static void
settle_and_edit (Bench *bench)
{
  cave_gauge_update (bench->gauge, bench->dungeon, 3, bench->floor);
  while (cave_gauge_step (bench->gauge))
    continue;

  bench->room->difficulty += 0.01;
}

static gboolean
lacks_a_figure (const CaveGauge *gauge)
{
  g_autoptr (GArray) badges = cave_gauge_list_badges (gauge);

  for (guint i = 0; i < badges->len; i++)
    if (g_array_index (badges, CaveBadge, i).plays == 0)
      return TRUE;

  return FALSE;
}

static void
wait_for_badge (Bench *bench)
{
  g_autoptr (CaveDungeon) copy = cave_record_copy (bench->dungeon);

  cave_gauge_update (bench->gauge, copy, 3, bench->floor);
  while (lacks_a_figure (bench->gauge))
    cave_gauge_step (bench->gauge);
}

static void
bench_badge (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("expedition", NULL, NULL);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CaveFloor) floor = cave_generate_floor (dungeon, catalogue, 3, 1, NULL);
  g_autoptr (CaveGauge) gauge = cave_gauge_new ();
  Bench bench = { dungeon, floor, gauge, find_hardest_room (floor) };

  report ("From an edit to the first badge of the fullest room on the Expedition's third floor",
          SETTLE_MILLISECONDS + measure (&bench, 5, settle_and_edit, wait_for_badge),
          "the time allowed", 1000);
}

static void
do_nothing (Bench *bench)
{
}

static void
make_report (Bench *bench)
{
  g_autoptr (CavePlaytest) playtest = cave_playtest_new (bench->dungeon, &bench->plan, NULL);

  cave_playtest_run (playtest, g_get_num_processors (), NULL);
}

static void
tune (Bench *bench)
{
  CaveTuningTask task = { bench->plan, CAVE_WHOLE_FLOOR, 0.4, g_get_num_processors () };
  CaveTuning tuning;

  cave_tune (bench->dungeon, &task, &tuning, NULL, NULL);
  g_assert_true (tuning.is_reached);
}

static void
bench_tuning (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_new (NULL);
  Bench bench = { dungeon, .plan = { 0, CAVE_DEFAULT_PLAYS, 1, &cave_skills[CAVE_SKILL_AVERAGE] } };

  for (int i = 0; i < 5; i++)
    g_ptr_array_add (dungeon->floors, cave_floor_new_generated (CAVE_GENERATOR_ROOMS));

  report_cost ("Tuning five floors of rooms to 40 % of wins", measure (&bench, 1, do_nothing, tune),
               "one report of them", measure (&bench, 3, do_nothing, make_report));
}

static void
time_jumps (Bench *bench)
{
  g_array_unref (cave_time_jumps (bench->dungeon, 1, bench->floor));
}

static void
bench_jumps (void)
{
  g_autoptr (CaveDungeon) dungeon =
    cave_dungeon_new_with (cave_floor_new_generated (CAVE_GENERATOR_LEDGES));
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CaveFloor) floor = cave_generate_floor (dungeon, catalogue, 1, 1, NULL);
  Bench bench = { dungeon, floor };

  report ("Timing the jumps of a floor of ledges", measure (&bench, 5, do_nothing, time_jumps),
          "a second", 1000);
}

int
main (void)
{
  bench_badge ();
  bench_tuning ();
  bench_jumps ();
  return 0;
}
