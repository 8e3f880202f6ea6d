#include "kit.h"
#include "sim/props.h"

/* The room is from x = 4 to 12, between doors at 3 and 13. */
static CaveRun *
start_battle (const char *inside, const char *definitions)
{
  g_autofree char *rows = g_strdup_printf ("S.D%sD.E", inside);

  return kit_start (kit_with_battle (kit_sketch (rows, definitions), 4, 9));
}

static int
count_locked (const CaveRun *run)
{
  int count = 0;

  for (int i = 0; i < run->world->props.count; i++)
    count += cave_door_is_locked (&run->world->props.at[i]);

  return count;
}

static void
test_enemies_wait_unhurt_until_the_player_is_clear_of_the_door (void)
{
  g_autoptr (CaveRun) run = start_battle ("......c..", NULL);
  const CaveEnemy *enemy = &run->world->enemies.at[0];

  kit_hold (run, kit_move (1, 0), 34);
  kit_hold (run, kit_fire (1, 0), 120);
  kit_assert_near (run->world->players.at[0].body.position.x, 4.9);
  kit_assert_near (enemy->position.x, 10.5);
  g_assert_cmpfloat (enemy->health, ==, 47);
  g_assert_cmpint (count_locked (run), ==, 0);

  kit_hold (run, kit_move (1, 0), 3);
  g_assert_cmpint (count_locked (run), ==, 2);
  g_assert_cmpfloat (enemy->position.x, <, 10.5);
}

static void
test_doors_hold_until_the_last_is_dead_and_never_shut_on_the_player (void)
{
  g_autoptr (CaveRun) run = start_battle ("......x.x", KIT_X ("dummy", ""));
  CaveCommand flee = kit_move (-1, 0);

  kit_hold (run, kit_move (1, 0), 36);
  flee.buttons = CAVE_BUTTON_DASH | CAVE_BUTTON_USE;
  run->world->purse.keys = 1;
  kit_hold (run, flee, 120);
  kit_assert_near (run->world->players.at[0].body.position.x, 4.28);

  while (run->world->enemies.count > 0)
    {
      g_assert_cmpint (count_locked (run), ==, 2);
      kit_hold (run, kit_fire (1, 0), 1);
    }

  g_assert_cmpint (count_locked (run), ==, 0);
  kit_hold (run, kit_move (-1, 0), 20);
  kit_hold (run, kit_move (1, 0), 150);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  g_assert_cmpint (run->world->purse.keys, ==, 1);
}

static void
test_a_battle_leaves_a_locked_door_locked (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_with_battle (kit_sketch ("S...x.L.E", KIT_X ("dummy", "")), 1, 6));

  kit_hold (run, kit_fire (1, 0), 120);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
  g_assert_cmpint (count_locked (run), ==, 1);
}

static void
test_the_pieces_of_a_splitter_keep_the_doors_locked (void)
{
  g_autoptr (CaveRun) run = start_battle ("........x", KIT_X ("splitter", ""));

  kit_hold (run, kit_move (1, 0), 36);
  while (run->world->players.at[0].hero.kills < 2)
    kit_hold (run, kit_fire (1, 0), 1);
  g_assert_cmpint (count_locked (run), ==, 2);
  kit_hold (run, kit_fire (1, 0), 120);
  g_assert_cmpint (count_locked (run), ==, 0);
}

static void
test_waves_come_in_turn_and_keep_the_exit_shut (void)
{
  g_autoptr (CaveRun) run = kit_start (
    kit_with_battle (kit_sketch ("SE..x.4.2.ow", KIT_X ("dummy", ", 'health': 25")), 1, 12));
  static const double places[] = { 5.5, 9.5, 7.5 };

  kit_hold (run, kit_move (1, 0), 10);

  for (int wave = 0; wave < 3; wave++)
    {
      kit_wait (run, 2);
      g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);
      g_assert_cmpint (run->world->enemies.count, ==, 1);
      g_assert_cmpint (run->world->enemies_to_come, ==, 2 - wave);
      g_assert_cmpint (cave_enemy_is_awake (run->world, &run->world->enemies.at[0]), ==, wave == 0);
      kit_assert_near (run->world->enemies.at[0].position.x, places[wave]);

      while (run->world->players.at[0].hero.kills == wave)
        kit_hold (run, kit_fire (1, 0), 1);
    }

  kit_wait (run, 1);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  g_assert_cmpint (run->world->purse.coins, ==, 1);
  g_assert_cmpint (run->world->players.at[0].hero.weapon_level, ==, 2);
}

static void
test_leaving_a_room_clears_every_shot (void)
{
  g_autoptr (CaveRun) run = start_battle (".........", NULL);

  kit_hold (run, kit_move (1, 0), 26);
  kit_hold (run, kit_fire (1, 0), 1);
  kit_hold (run, kit_move (-1, 0), 2);
  g_assert_cmpint (run->world->projectiles.count, ==, 1);
  kit_wait (run, 1);
  g_assert_cmpint (run->world->projectiles.count, ==, 0);
}

static void
test_winning_brings_the_coins_and_ends_the_shots (void)
{
  g_autoptr (CaveRun) run = start_battle (
    ".......xo",
    KIT_X ("gunner", ", 'volleys': [{'speed': 0.5}], 'shoot_every': 0.1, 'wind_up': 0"));

  kit_hold (run, kit_move (1, 0), 60);
  g_assert_cmpint (kit_count_hostile (run), >, 0);
  while (run->world->enemies.count > 0)
    kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, 30);
  g_assert_cmpint (kit_count_hostile (run), ==, 0);
  g_assert_cmpint (run->world->purse.coins, ==, 1);
}

static void
test_a_room_is_seen_when_its_door_opens (void)
{
  g_autoptr (CaveRun) run = start_battle ("......c..", NULL);

  kit_wait (run, 10);
  g_assert_cmpint (run->world->zones.count, ==, 3);
  g_assert_cmpint (run->world->zones.at[0].seen_at, ==, 0);
  kit_hold (run, kit_move (1, 0), 6);
  g_assert_cmpint (run->world->zones.at[0].seen_at, >, 0);
  g_assert_cmpint (run->world->zones.at[2].seen_at, ==, 0);
}

static void
test_no_tick_of_a_battle_loads_locked_for_good (void)
{
  g_autoptr (CaveRun) run =
    start_battle ("..B...x2.", KIT_X ("splitter", ", 'damage': 0, 'damage_per_depth': 0"));

  for (int tick = 0; tick < 36 || count_locked (run) > 0; tick++)
    {
      kit_hold (run, tick < 36 ? kit_move (1, 0) : kit_fire (1, 0), 1);

      if (tick % 7 == 0 && count_locked (run) > 0)
        {
          g_autoptr (CaveRun) loaded = kit_save_and_load (run);

          g_assert_cmpint (count_locked (loaded), ==, 2);
          loaded->world->players.at[0].hero.health = loaded->world->players.at[0].hero.max_health =
            10000;
          kit_hold (loaded, kit_fire (1, 0), 1200);
          kit_hold (loaded, kit_move (1, 0), 200);
          g_assert_cmpint (cave_run_status (loaded), ==, CAVE_RUN_WON);
        }
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_enemies_wait_unhurt_until_the_player_is_clear_of_the_door);
  KIT_ADD (test_doors_hold_until_the_last_is_dead_and_never_shut_on_the_player);
  KIT_ADD (test_a_battle_leaves_a_locked_door_locked);
  KIT_ADD (test_the_pieces_of_a_splitter_keep_the_doors_locked);
  KIT_ADD (test_waves_come_in_turn_and_keep_the_exit_shut);
  KIT_ADD (test_leaving_a_room_clears_every_shot);
  KIT_ADD (test_winning_brings_the_coins_and_ends_the_shots);
  KIT_ADD (test_a_room_is_seen_when_its_door_opens);
  KIT_ADD (test_no_tick_of_a_battle_loads_locked_for_good);
  return g_test_run ();
}
