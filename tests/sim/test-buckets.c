#include "kit.h"
#include "run/save.h"

#define BODIES 200

static CaveVec
pick_place (CaveRandom *random, const CaveGrid *grid)
{
  double x = cave_random_range (random, 0, grid->width);

  return cave_vec (x, cave_random_range (random, 0, grid->height));
}

static void
assert_search_is_exact (const CaveBuckets *buckets, const CaveVec *places, CaveVec centre,
                        double reach)
{
  CaveArea area = cave_area_between (cave_cell_at (cave_vec (centre.x - reach, centre.y - reach)),
                                     cave_cell_at (cave_vec (centre.x + reach, centre.y + reach)));
  CaveNearby nearby = cave_nearby (buckets, centre, reach);
  int found = -1;

  CAVE_FOREACH_CELL (cell, area)
    for (int body = buckets->count - 1; body >= 0; body--)
      if (cave_cell_equal (cave_cell_at (places[body]), cell))
        {
          g_assert_true (cave_nearby_next (&nearby, &found));
          g_assert_cmpint (found, ==, body);
        }

  g_assert_false (cave_nearby_next (&nearby, &found));
}

static void
test_a_search_finds_its_tiles_bodies_in_order (void)
{
  g_autoptr (CaveGrid) grid = cave_grid_new (21, 13, CAVE_TILE_OPEN);
  CaveBuckets *buckets = cave_buckets_new (grid, BODIES);
  CaveRandom random = cave_random_new (1, 0);
  CaveVec places[BODIES] = { 0 };

  for (int round = 0; round < 500; round++)
    {
      CaveVec centre = pick_place (&random, grid);

      cave_buckets_set_count (buckets, cave_random_between (&random, 0, BODIES));
      for (int body = 0; body < buckets->count; body++)
        {
          if (cave_random_below (&random, 4) == 0)
            places[body] = pick_place (&random, grid);

          cave_buckets_put (buckets, body, places[body]);
        }

      assert_search_is_exact (buckets, places, centre, cave_random_range (&random, 0, 7.4));
    }

  cave_buckets_free (buckets);
}

static CaveRun *
start_great_crowd (void)
{
  return kit_start (
    kit_dungeon ("'floors': [{'generator': {'width': 128, 'height': 128, 'enemies': 600}}]"));
}

static void
test_a_great_crowd_is_sorted_and_loses_nobody (void)
{
  g_autoptr (CaveRun) run = start_great_crowd ();
  const CaveEnemy *enemies = run->world->enemies.at;
  gboolean is_seen[600] = { FALSE };

  kit_wait (run, 1);
  g_assert_cmpint (run->world->enemies.count, ==, 600);

  for (int i = 0; i < 600; i++)
    {
      g_assert_false (is_seen[enemies[i].id]);
      is_seen[enemies[i].id] = TRUE;
      g_assert_cmpint ((int) enemies[i].previous.y, >=, (int) enemies[MAX (i - 1, 0)].previous.y);
    }
}

static void
test_a_great_crowd_resumes_exactly (void)
{
  g_autoptr (CaveRun) run = start_great_crowd ();
  g_autoptr (CaveRun) resumed = NULL;

  run->world->players.at[0].hero.health = run->world->players.at[0].hero.max_health =
    CAVE_MOST_OF_ANYTHING;
  kit_hold (run, kit_fire (1, 0), 100);
  resumed = kit_save_and_load (run);
  kit_hold (run, kit_fire (0, 1), 200);
  kit_hold (resumed, kit_fire (0, 1), 200);
  g_assert_cmpuint (cave_run_hash (resumed), ==, cave_run_hash (run));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_search_finds_its_tiles_bodies_in_order);
  KIT_ADD (test_a_great_crowd_is_sorted_and_loses_nobody);
  KIT_ADD (test_a_great_crowd_resumes_exactly);
  return g_test_run ();
}
