#include "kit.h"

#define STILL "'enemy_kinds': {'x': {'health': 25}}"

static void
test_chasers_scale_with_depth (void)
{
  CaveDungeon *dungeon = kit_sketch ("S.........cE", NULL);
  g_autoptr (CaveRun) run = NULL;

  cave_dungeon_floor (dungeon, 1)->depth = 5;
  run = kit_start (dungeon);
  kit_wait (run, 60);
  g_assert_cmpfloat (run->world->enemies.at[0].health, ==, 95);
  kit_assert_near (run->world->enemies.at[0].position.x, 11.5 - 2.55);

  while (run->world->players.at[0].hero.health == 100)
    kit_wait (run, 1);
  kit_wait (run, 41);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 82);
  kit_wait (run, 1);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 64);
}

/* Each chaser is taken away as it arrives, so that none can hide behind a crowd. */
static void
assert_all_arrive (CaveRun *run, int ticks)
{
  CaveWorld *world = run->world;

  for (int tick = 0; tick < ticks && world->enemies.count > 0; tick++)
    {
      world->players.at[0].hero.health = 100;
      kit_wait (run, 1);
      for (int i = world->enemies.count - 1; i >= 0; i--)
        if (world->enemies.at[i].since_attack == 0)
          world->enemies.at[i] = world->enemies.at[--world->enemies.count];
    }

  g_assert_cmpint (world->enemies.count, ==, 0);
}

static void
test_chasers_reach_every_nook (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_dungeon ("'floors': [{'generator': {'enemies': 25}}]");

  for (guint64 seed = 0; seed < 600; seed++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, seed, 1, NULL);
      CaveRandom random = cave_random_new (seed, 0);

      run->world->exits.count = 0;
      for (int turn = 0; turn < 4; turn++)
        {
          double x = cave_random_between (&random, -1, 1);

          kit_hold (run, kit_move (x, cave_random_between (&random, -1, 1)), 13);
        }
      assert_all_arrive (run, 60 * 60);
    }
}

static void
test_chasers_cross_a_floor_beyond_the_near_search (void)
{
  g_autoptr (CaveRun) run = kit_start (
    kit_dungeon ("'floors': [{'generator': {'width': 150, 'height': 150, 'enemies': 40}}]"));

  assert_all_arrive (run, 60 * 240);
}

static void
test_chasers_go_round_lava (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S!c|.!.|.!.|..E", NULL));

  kit_wait (run, 120);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
  assert_all_arrive (run, 300);
}

static void
test_chasers_do_not_stack (void)
{
  CaveDungeon *dungeon = kit_sketch ("E........|.........|....S....|.........|.........", NULL);
  g_autoptr (CaveRun) run = NULL;
  CaveWorld *world;

  for (int i = 0; i < 8; i++)
    cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_ENEMY, cave_cell (9, 5));
  run = kit_start (dungeon);
  world = run->world;
  world->players.at[0].hero.health = world->players.at[0].hero.max_health = 100000;
  kit_wait (run, 400);

  for (int i = 0; i < 8; i++)
    for (int j = 0; j < i; j++)
      g_assert_false (
        cave_vec_within (world->enemies.at[i].position, world->enemies.at[j].position, 0.4));
}

static void
test_a_wedge_stops_at_the_first_enemy (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S..xx#xE", STILL));

  kit_hold (run, kit_fire (1, 0), 17);
  g_assert_cmpint (run->world->enemies.count, ==, 2);
  kit_hold (run, kit_fire (1, 0), 200);
  g_assert_cmpint (run->world->enemies.count, ==, 1);
  g_assert_cmpint (run->world->players.at[0].hero.kills, ==, 2);
}

static double
knockback_of (const char *kinds)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S..x....E", kinds));

  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, 90);
  return run->world->enemies.at[0].position.x - 4.5;
}

static void
test_mass_scales_knockback (void)
{
  g_assert_cmpfloat_with_epsilon (knockback_of ("'enemy_kinds': {'x': {}}"), 0.25, 0.01);
  g_assert_cmpfloat_with_epsilon (knockback_of ("'enemy_kinds': {'x': {'mass': 5}}"), 0.05, 0.01);
}

static void
test_an_enemy_drops_its_loot (void)
{
  g_autoptr (CaveRun) run = kit_start (
    kit_sketch ("S...xE", "'enemy_kinds': {'x': {'health': 1, 'loot': 't'}},"
                          "'loot_tables': {'t': {'entries': [{'item': 'key', 'count': 3}]}}"));

  kit_hold (run, kit_fire (1, 0), 30);
  g_assert_cmpint (run->world->pickups.count, ==, 3);
  g_assert_cmpstr (run->world->pickups.at[2].item_name, ==, "key");
}

static void
test_a_sealed_exit_opens_after_its_kills (void)
{
  CaveDungeon *dungeon = kit_sketch ("SE.xxx", STILL);
  g_autoptr (CaveRun) run = NULL;

  cave_dungeon_floor (dungeon, 1)->exit_kills = 0.5;
  run = kit_start (dungeon);
  kit_hold (run, kit_move (1, 0), 10);
  kit_hold (run, kit_fire (1, 0), 17);
  g_assert_cmpint (cave_world_kills_needed (run->world), ==, 1);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);
  kit_hold (run, kit_fire (1, 0), 17);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
}

static void
test_loot_stays_out_of_walls (void)
{
  g_autoptr (CaveRun) run = kit_start (
    kit_sketch ("ES.x", "'enemy_kinds': {'x': {'health': 1, 'radius': 0.1, 'loot': 't'}},"
                        "'loot_tables': {'t': {'entries': [{'item': 'coin', 'count': 50}]}}"));
  const CaveWorld *world = run->world;

  world->enemies.at[0].position.x = 4.9;
  kit_hold (run, kit_fire (1, 0), 17);
  g_assert_cmpint (world->pickups.count, ==, 50);
  for (int i = 0; i < world->pickups.count; i++)
    g_assert_cmpfloat (world->pickups.at[i].position.x, <, 4.81);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_chasers_scale_with_depth);
  KIT_ADD (test_chasers_reach_every_nook);
  KIT_ADD (test_chasers_cross_a_floor_beyond_the_near_search);
  KIT_ADD (test_chasers_go_round_lava);
  KIT_ADD (test_chasers_do_not_stack);
  KIT_ADD (test_a_wedge_stops_at_the_first_enemy);
  KIT_ADD (test_mass_scales_knockback);
  KIT_ADD (test_an_enemy_drops_its_loot);
  KIT_ADD (test_a_sealed_exit_opens_after_its_kills);
  KIT_ADD (test_loot_stays_out_of_walls);
  return g_test_run ();
}
