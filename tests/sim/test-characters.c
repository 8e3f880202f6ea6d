/* The five characters that ship, and their abilities, in both views. */

#include "builds.h"

/* A chaser that takes long to kill, or a gunner. */
#define TOUGH                                                                                      \
  KIT_X ("chaser", ", 'health': 1000, 'health_per_depth': 0, 'speed': 0, 'speed_per_depth': 0")
#define GUNNER KIT_X ("gunner", ", 'health': 1000, 'health_per_depth': 0, 'shoot_every': 0.7")

static CaveRun *
start (gconstpointer is_side_on, const char *character, const char *rows, const char *definitions)
{
  CaveRun *run =
    kit_start_as ((is_side_on ? kit_side_sketch : kit_sketch) (rows, definitions), character, NULL);

  kit_wait (run, 5);
  return run;
}

static void
use_ability (CaveRun *run, int ticks_after)
{
  g_assert_cmpint (
    builds_count_events (run, kit_press (0, 0, CAVE_BUTTON_ABILITY), 1, CAVE_EVENT_ABILITY_USED),
    ==, 1);
  kit_wait (run, ticks_after);
}

static double
damage_to (const CaveRun *run, int index)
{
  return 1000 - run->world->enemies.at[index].health;
}

static void
test_the_caver_s_bomb_hurts_a_group_and_no_other_shot_explodes (gconstpointer view)
{
  g_autoptr (CaveRun) run = start (view, "caver", "S...x.x.....x#E", TOUGH);

  g_assert_cmpint (builds_count_events (run,
                                        kit_press (0, 0, CAVE_BUTTON_ABILITY | CAVE_BUTTON_FIRE),
                                        120, CAVE_EVENT_EXPLODED),
                   ==, 1);
  g_assert_cmpfloat (damage_to (run, 0), >=, 100);
  g_assert_cmpfloat (damage_to (run, 1), >=, 30);
  g_assert_cmpfloat (damage_to (run, 2), ==, 0);
}

static void
test_the_wader_s_wave_clears_a_space (gconstpointer view)
{
  g_autoptr (CaveRun) run = start (view, "wader", "S.x.......#E", TOUGH);

  use_ability (run, 60);
  g_assert_cmpfloat (damage_to (run, 0), ==, 30);
  g_assert_cmpfloat (run->world->enemies.at[0].position.x, >, 5);
  g_assert_cmpint (run->world->enemies.at[0].ailments.chill_left, >, 0);
  g_assert_cmpint (
    builds_count_events (run, kit_move (0, 0), 9 * CAVE_TICK_RATE, CAVE_EVENT_ABILITY_READY), ==,
    1);
}

static void
test_the_prospector_s_nuggets_go_all_round_and_grow_with_coins (gconstpointer view)
{
  g_autoptr (CaveRun) run = start (view, "prospector", "x...S...x#E", TOUGH);

  run->world->purse.coins = 50;
  use_ability (run, 60);
  kit_assert_near (damage_to (run, 0), 24 * 1.4);
  kit_assert_near (damage_to (run, 1), 24 * 1.4);
  g_assert_cmpint (run->world->purse.coins, ==, 50);
}

static void
test_the_monk_stands_his_ground (gconstpointer view)
{
  g_autoptr (CaveRun) run = start (view, "monk", "S....x#E", GUNNER);

  use_ability (run, 3 * CAVE_TICK_RATE - 1);
  g_assert_cmpfloat (builds_player (run)->hero.health, ==, 100);
  g_assert_cmpfloat (damage_to (run, 0), >, 0);
  kit_assert_near (cave_player_damage (builds_player (run)), 25 * 1.15);
  kit_assert_near (cave_player_speed (builds_player (run)), view != NULL ? 6 : 5.52);
}

static void
test_the_rat_s_frenzy_fires_faster_and_feeds_him (gconstpointer view)
{
  g_autoptr (CaveRun) run = start (view, "rat", "S...x#E", KIT_X ("dummy", ""));

  kit_assert_near (cave_player_speed (builds_player (run)), 7.2);
  builds_player (run)->hero.health = 10;
  use_ability (run, 0);
  g_assert_cmpint (builds_count_events (run, kit_fire (1, 0), 54, CAVE_EVENT_SHOT), ==, 6);
  g_assert_cmpfloat (builds_player (run)->hero.health, ==, 14);
  g_assert_cmpfloat (cave_player_speed (builds_player (run)), ==, 6);
}

#define ADD_IN_BOTH_VIEWS(test)                                                                    \
  (g_test_add_data_func ("/above/" #test, NULL, test),                                             \
   g_test_add_data_func ("/side/" #test, "side", test))

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  ADD_IN_BOTH_VIEWS (test_the_caver_s_bomb_hurts_a_group_and_no_other_shot_explodes);
  ADD_IN_BOTH_VIEWS (test_the_wader_s_wave_clears_a_space);
  ADD_IN_BOTH_VIEWS (test_the_prospector_s_nuggets_go_all_round_and_grow_with_coins);
  ADD_IN_BOTH_VIEWS (test_the_monk_stands_his_ground);
  ADD_IN_BOTH_VIEWS (test_the_rat_s_frenzy_fires_faster_and_feeds_him);
  return g_test_run ();
}
