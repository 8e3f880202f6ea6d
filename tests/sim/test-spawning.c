#include "kit.h"

#define HALL "S...........#.|............#.|...........E#."

static CaveRun *
start (const char *rows, double enemy_every, double pickup_every, int pickup_limit)
{
  CaveDungeon *dungeon = kit_sketch (rows, "'enemy_kinds': {'x': {}}");
  CaveSpawning *spawning = cave_record_new (&cave_spawning_schema, 0);

  spawning->enemy_every = enemy_every;
  spawning->pickup_every = pickup_every;
  spawning->pickup_limit = pickup_limit;
  spawning->enemy_kind = g_intern_string ("x");
  cave_dungeon_floor (dungeon, 1)->spawning = spawning;
  return kit_start (dungeon);
}

static void
test_spawns_come_on_time_up_to_their_caps (void)
{
  g_autoptr (CaveRun) run = start (HALL, 15, 10, -1);
  const CaveWorld *world = run->world;

  kit_wait (run, 599);
  g_assert_cmpint (world->pickups.count, ==, 0);
  kit_wait (run, 1);
  g_assert_cmpint (world->pickups.count, ==, 1);
  kit_wait (run, 299);
  g_assert_cmpint (world->enemies.count, ==, 0);
  kit_wait (run, 1);
  g_assert_cmpint (world->enemies.count, ==, 1);

  kit_wait (run, 60 * 600);
  g_assert_cmpint (world->enemies.count, ==, 35);
  g_assert_cmpint (world->pickups.count, ==, 20);

  for (int i = 0; i < world->pickups.count; i++)
    {
      CaveCell cell = cave_cell_at (world->pickups.at[i].position);

      g_assert_cmpint (cell.x, <, 13);
      g_assert_false (cave_cell_equal (cell, world->spawn) ||
                      cave_cell_equal (cell, world->exits.at[0]->cell));
    }
}

static void
test_the_pickup_limit_counts_the_whole_floor (void)
{
  g_autoptr (CaveRun) run = start ("S.E", 0, 1, 12);
  int taken = 0;

  kit_hold (run, kit_move (1, 0), 8);
  for (int tick = 0; tick < 60 * 30; tick++)
    {
      kit_wait (run, 1);
      taken += run->world->pickups.count;
      run->world->pickups.count = 0;
    }

  g_assert_cmpint (taken, ==, 12);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
}

static void
test_an_enemy_waits_for_room (void)
{
  g_autoptr (CaveRun) run = start ("E....S....", 1, 0, -1);

  kit_wait (run, 600);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
  kit_hold (run, kit_move (1, 0), 20);
  g_assert_cmpint (run->world->enemies.count, ==, 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_spawns_come_on_time_up_to_their_caps);
  KIT_ADD (test_the_pickup_limit_counts_the_whole_floor);
  KIT_ADD (test_an_enemy_waits_for_room);
  return g_test_run ();
}
