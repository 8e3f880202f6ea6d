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

static CaveDungeon *
sketch_spawning (const char *rows)
{
  CaveDungeon *dungeon =
    kit_sketch (rows, "'enemy_kinds': {'x': {'health': 1}, 'y': {'health': 1, 'damage': 0.01}}");
  CaveSpawning *spawning = cave_record_new (&cave_spawning_schema, 0);

  spawning->enemy_every = 1;
  spawning->enemy_kind = g_intern_string ("x");
  cave_dungeon_floor (dungeon, 1)->spawning = spawning;
  return dungeon;
}

static void
test_a_group_comes_together_and_keeps_to_the_cap (void)
{
  CaveDungeon *dungeon = sketch_spawning (HALL);
  g_autoptr (CaveRun) run = NULL;

  cave_dungeon_floor (dungeon, 1)->spawning->group = 4;
  run = kit_start (dungeon);
  kit_wait (run, 65);
  g_assert_cmpint (run->world->enemies.count, ==, 4);
  kit_wait (run, 900);
  g_assert_cmpint (run->world->enemies.count, ==, 35);
}

static void
test_a_restless_floor_sends_one_more_each_time_and_they_pay_nothing (void)
{
  static const int totals[] = { 1, 2, 4, 7, 11, 16, 22, 29, 35, 35 };
  CaveDungeon *dungeon = sketch_spawning ("S..........................#E");
  CaveSpawning *spawning = cave_dungeon_floor (dungeon, 1)->spawning;
  g_autoptr (CaveRun) run = NULL;
  int elites = 0;

  spawning->restless_after = 3;
  spawning->restless_kind = g_intern_string ("y");
  run = kit_start (dungeon);
  for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
    {
      kit_wait (run, CAVE_TICK_RATE);
      g_assert_cmpint (run->world->enemies.count, ==, totals[i]);
    }

  for (int i = 0; i < run->world->enemies.count; i++)
    {
      CaveEnemy *enemy = &run->world->enemies.at[i];

      g_assert_cmpint (enemy->summoned, ==, enemy->kind_name == g_intern_string ("y"));
      elites += enemy->elite != CAVE_ELITE_NONE;
    }

  g_assert_cmpint (elites, >, 5);
  for (int i = 0; i < 60 && run->world->enemies.count > 0; i++)
    kit_hold (run, kit_fire (1, 0), CAVE_TICK_RATE);

  g_assert_cmpint (cave_world_count_kills (run->world), >, 50);
  g_assert_cmpint (run->world->pickups.count, ==, 0);
}

static void
test_spawns_may_spare_rooms_and_battles (void)
{
  CaveDungeon *dungeon = kit_with_battle (sketch_spawning (".........S.D........x.E"), 13, 11);
  g_autoptr (CaveRun) run = NULL;
  int before;

  cave_dungeon_floor (dungeon, 1)->spawning->spares_rooms = TRUE;
  run = kit_start (dungeon);
  kit_wait (run, 600);
  g_assert_cmpint (run->world->enemies.count, >, 8);
  for (int i = 1; i < run->world->enemies.count; i++)
    g_assert_cmpfloat (run->world->enemies.at[i].position.x, <, 13);

  kit_hold (run, kit_move (1, 0), 90);
  g_assert_nonnull (cave_player_battle (run->world, run->world->players.at));
  before = run->world->enemies.count;
  kit_wait (run, 600);
  g_assert_cmpint (run->world->enemies.count, ==, before);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_spawns_come_on_time_up_to_their_caps);
  KIT_ADD (test_the_pickup_limit_counts_the_whole_floor);
  KIT_ADD (test_an_enemy_waits_for_room);
  KIT_ADD (test_a_group_comes_together_and_keeps_to_the_cap);
  KIT_ADD (test_a_restless_floor_sends_one_more_each_time_and_they_pay_nothing);
  KIT_ADD (test_spawns_may_spare_rooms_and_battles);
  return g_test_run ();
}
