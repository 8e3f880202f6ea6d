/* Enemies and loot in the side view. */
#include "kit.h"

#define AIR "......................|"
#define STALKER KIT_X ("stalker", "")

static CaveEnemy *
enemy_of (const CaveRun *run, int index)
{
  g_assert_cmpint (index, <, run->world->enemies.count);
  return &run->world->enemies.at[index];
}

static double
measure_speed (CaveRun *run)
{
  double start = enemy_of (run, 0)->position.x;

  kit_wait (run, 30);
  return 2 * (enemy_of (run, 0)->position.x - start);
}

static gboolean
gets_to_bite (CaveRun *run)
{
  for (int tick = 0; tick < 600 && run->world->players.at[0].hero.health == 100; tick++)
    kit_wait (run, 1);

  return run->world->players.at[0].hero.health < 100;
}

static void
test_everyone_falls_alike (void)
{
  g_autoptr (CaveRun) run = kit_start_side (
    "S.........x..........c|" AIR AIR AIR AIR AIR "......................", KIT_X ("dummy", ""));

  kit_wait (run, 10);
  g_assert_cmpfloat (run->world->players.at[0].body.position.y, >, 4);
  kit_assert_near (enemy_of (run, 0)->position.y, run->world->players.at[0].body.position.y);
  kit_assert_near (enemy_of (run, 1)->position.y, run->world->players.at[0].body.position.y);
  kit_wait (run, 30);
  kit_assert_near (enemy_of (run, 0)->position.y, 7.7);
}

static void
test_a_stalker_chases_at_twice_its_pace_one_whom_it_faces (void)
{
  g_autoptr (CaveRun) near = kit_start_side ("S...........x...........", STALKER);
  g_autoptr (CaveRun) far = kit_start_side ("S..................x....", STALKER);
  g_autoptr (CaveRun) hidden = kit_start_side ("S.#.........x...........", STALKER);
  g_autoptr (CaveRun) behind = kit_start (kit_side_sketch ("S.....x.................", STALKER));

  enemy_of (behind, 0)->facing = 1;
  kit_wait (behind, 10);
  kit_assert_near (measure_speed (near), -4.8);
  kit_assert_near (measure_speed (far), -2.4);
  kit_assert_near (measure_speed (hidden), -2.4);
  kit_assert_near (measure_speed (behind), 2.4);

  kit_hold (behind, kit_fire (1, 0), 1);
  kit_wait (behind, 45);
  g_assert_cmpfloat (measure_speed (behind), <, -4.7);
}

static void
test_a_stalker_strikes_from_its_reach (void)
{
  g_autoptr (CaveRun) run = kit_start_side ("S.....x", STALKER);

  g_assert_true (gets_to_bite (run));
  g_assert_cmpfloat_with_epsilon (
    enemy_of (run, 0)->position.x - run->world->players.at[0].body.position.x, 1.36, 0.05);
}

static void
test_a_patrol_turns_at_edges_and_lava (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_dig_pit (kit_side_sketch (
    "S#....................|.#....................|.#.........x..........|##......######!!!!!!!!",
    STALKER)));
  double least = G_MAXDOUBLE, most = 0;

  for (int tick = 0; tick < 1200; tick++)
    {
      kit_wait (run, 1);
      least = MIN (least, enemy_of (run, 0)->position.x);
      most = MAX (most, enemy_of (run, 0)->position.x);
    }

  g_assert_cmpfloat_with_epsilon (least, 9, 0.05);
  g_assert_cmpfloat_with_epsilon (most, 15, 0.05);
}

static void
test_a_stalker_jumps_what_it_can (void)
{
  static const struct
  {
    const char *rows;
    gboolean arrives;
  } cases[] = {
    { "..........|..........|..........|S...#...x.", TRUE },
    { "..........|S.........|####......|####....x.", TRUE },
    { "S.........|####......|####......|####....x.", FALSE },
    { "..........|..........|S.......x.|###!!!####", TRUE },
    { "..........|..........|S.......x.|##!!!!!###", FALSE },
    { "........x.|......####|......####|......####|S.....####", TRUE },
    { "..........|....S.....|----------|....x.....", TRUE },
    { "....x.....|----------|..........|....S.....", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *rows = g_strconcat ("..........|..........|", cases[i].rows, NULL);
      g_autoptr (CaveRun) run = kit_start_side (rows, KIT_X ("stalker", ", 'sight_range': 0"));

      g_test_message ("%s", rows);
      g_assert_cmpint (gets_to_bite (run), ==, cases[i].arrives);
      g_assert_cmpint (run->world->enemies.count, ==, 1);
    }
}

static void
test_a_key_carrier_walks_its_route_over_a_step (void)
{
  static const CaveCell stops[] = { { 4, 3 }, { 10, 2 } };
  CaveDungeon *dungeon =
    kit_side_sketch ("...........|...........|S...x..####", KIT_X ("key-carrier", ""));
  g_autoptr (CaveRun) run = NULL;
  int arrivals = 0;

  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_ENEMY)->route =
    cave_route_new (stops, 2);
  run = kit_start (dungeon);

  for (int tick = 0; tick < 900; tick++)
    {
      kit_wait (run, 1);
      arrivals +=
        cave_vec_within (enemy_of (run, 0)->position, cave_cell_centre (stops[arrivals % 2]), 0.2);
    }

  g_assert_cmpint (arrivals, >=, 4);
}

static void
test_a_gunner_shoots_from_where_it_lands (void)
{
  g_autoptr (CaveRun) run =
    kit_start_side ("........x.|..........|......---.|..........|S.........", KIT_X ("gunner", ""));

  g_assert_true (gets_to_bite (run));
  kit_assert_near (enemy_of (run, 0)->position.x, 9.5);
  kit_assert_near (enemy_of (run, 0)->position.y, 3 - 0.34);
}

static void
test_knockback_goes_by_mass (void)
{
  static const char *const kinds[] = { KIT_X ("dummy", ", 'mass': 1"),
                                       KIT_X ("dummy", ", 'mass': 4") };
  double pushed[2];

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (CaveRun) run = kit_start_side ("S..x....", kinds[i]);

      kit_hold (run, kit_fire (1, 0), 1);
      kit_wait (run, 60);
      pushed[i] = enemy_of (run, 0)->position.x - 4.5;
    }

  g_assert_cmpfloat (pushed[0], >, 0.2);
  g_assert_cmpfloat_with_epsilon (pushed[0] / pushed[1], 4, 0.2);
}

static void
test_a_key_that_falls_into_a_pit_or_lava_is_not_lost (void)
{
  static const char *const floors[] = { "S.x......|###......", "S.x......|###!!!!!!" };

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (CaveRun) run = kit_start (kit_dig_pit (
        kit_side_sketch (floors[i], KIT_X ("key-carrier", ", 'mass': 0.2, 'goals': ['idle']"))));

      kit_wait (run, 10);
      kit_hold (run, kit_fire (1, 0), 1);
      kit_wait (run, 120);
      g_assert_cmpint (run->world->enemies.count, ==, 0);
      g_assert_cmpint (run->world->purse.keys, ==, 1);
    }
}

static void
test_dropped_loot_falls_and_placed_loot_floats (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_side_sketch ("Sx..o|.....|.....|.....|.....",
                                KIT_X ("key-carrier", ", 'health': 1, 'health_per_depth': 0")));

  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, 60);
  g_assert_cmpint (run->world->pickups.count, ==, 2);
  kit_assert_near (run->world->pickups.at[0].position.y, 1.5);
  kit_assert_near (run->world->pickups.at[1].position.y, 5.8);
}

static void
test_timed_spawns_have_a_footing_within_reach (void)
{
  CaveDungeon *dungeon =
    kit_dig_pit (kit_side_sketch (AIR "..........----........|" AIR AIR AIR AIR AIR AIR AIR AIR AIR
                                      "S.....................|##........####........",
                                  NULL));
  CaveSpawning *spawning = cave_record_new (&cave_spawning_schema, 0);
  g_autoptr (CaveRun) run = NULL;

  spawning->enemy_every = 0.5;
  spawning->enemy_kind = g_intern_string ("dummy");
  cave_dungeon_floor (dungeon, 1)->spawning = spawning;
  cave_grid_fill (cave_dungeon_floor (dungeon, 1)->tiles, (CaveArea){ 0, 0, 1, 15 }, CAVE_TILE_ICE);
  cave_grid_fill (cave_dungeon_floor (dungeon, 1)->tiles, (CaveArea){ 23, 0, 1, 15 },
                  CAVE_TILE_ICE);
  run = kit_start (dungeon);
  kit_wait (run, 250);
  g_assert_cmpint (run->world->enemies.count, ==, 8);

  for (int i = 0; i < run->world->enemies.count; i++)
    g_assert_cmpfloat (enemy_of (run, i)->position.y, >, 12);
}

static void
test_however_fast_a_chaser_is_it_arrives (void)
{
  CaveDungeon *dungeon = kit_side_sketch (AIR AIR "S...#................c", NULL);
  g_autoptr (CaveRun) run = NULL;

  cave_dungeon_floor (dungeon, 1)->depth = CAVE_DEEPEST;
  run = kit_start (dungeon);
  g_assert_true (gets_to_bite (run));
}

static void
test_a_boss_does_not_throw_itself_away (void)
{
  g_autoptr (CaveRun) on_cover = kit_start (kit_dig_pit (
    kit_side_sketch ("S.......x.|##.....BBB", KIT_X ("sphinx", ", 'goals': ['idle']"))));
  g_autoptr (CaveRun) at_a_pit = kit_start (kit_dig_pit (kit_side_sketch (
    "S............x.|##........#####", KIT_X ("geode-mole", ", 'goals': ['charge']"))));

  kit_wait (on_cover, 600);
  kit_wait (at_a_pit, 600);
  g_assert_cmpfloat (enemy_of (on_cover, 0)->position.y, <, 2);
  g_assert_cmpfloat (enemy_of (at_a_pit, 0)->position.x, <, 11.5);
}

/* Older dungeons may have these keys for their own ends. */
static void
test_from_above_sight_and_haste_mean_nothing (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.................x", STALKER));

  kit_assert_near (measure_speed (run), -2.4);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_everyone_falls_alike);
  KIT_ADD (test_a_stalker_chases_at_twice_its_pace_one_whom_it_faces);
  KIT_ADD (test_a_stalker_strikes_from_its_reach);
  KIT_ADD (test_a_patrol_turns_at_edges_and_lava);
  KIT_ADD (test_a_stalker_jumps_what_it_can);
  KIT_ADD (test_a_key_carrier_walks_its_route_over_a_step);
  KIT_ADD (test_a_gunner_shoots_from_where_it_lands);
  KIT_ADD (test_knockback_goes_by_mass);
  KIT_ADD (test_a_key_that_falls_into_a_pit_or_lava_is_not_lost);
  KIT_ADD (test_dropped_loot_falls_and_placed_loot_floats);
  KIT_ADD (test_timed_spawns_have_a_footing_within_reach);
  KIT_ADD (test_however_fast_a_chaser_is_it_arrives);
  KIT_ADD (test_a_boss_does_not_throw_itself_away);
  KIT_ADD (test_from_above_sight_and_haste_mean_nothing);
  return g_test_run ();
}
