#include "kit.h"
#include "sim/builds.h"
#include "sim/props.h"

#define COINS "'loot_tables': {'coins': {'entries': [{'item': 'coin', 'count': 3}]}}"

static void
walk_using (CaveRun *run, int ticks)
{
  CaveCommand command = kit_move (1, 0);

  command.buttons = CAVE_BUTTON_USE;
  kit_hold (run, command, ticks);
}

static void
tap_use (CaveRun *run)
{
  kit_hold (run, (CaveCommand){ .buttons = CAVE_BUTTON_USE }, 5);
  kit_wait (run, 1);
}

static CaveRun *
start_with_loot (const char *rows, CaveObjectType type)
{
  CaveDungeon *dungeon = kit_sketch (rows, COINS);

  cave_floor_find (cave_dungeon_floor (dungeon, 1), type)->loot = g_intern_string ("coins");
  return kit_start (dungeon);
}

static void
test_a_chest_opens_once_to_use_and_a_locked_one_takes_a_key (void)
{
  g_autoptr (CaveRun) run = start_with_loot ("SC..K.k.K.K..", CAVE_OBJECT_CHEST);

  tap_use (run);
  kit_hold (run, kit_move (1, 0), 10);
  g_assert_cmpint (run->world->purse.coins, ==, 0);
  tap_use (run);
  tap_use (run);
  g_assert_cmpint (run->world->purse.coins, ==, 53);
  walk_using (run, 120);
  g_assert_cmpint (run->world->purse.coins, ==, 103);
  g_assert_cmpint (run->world->purse.keys, ==, 0);
}

static void
test_a_plain_door_opens_before_the_player_can_touch_it (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S....D.....x", KIT_X ("dummy", "")));

  kit_hold (run, kit_fire (1, 0), 60);
  g_assert_cmpfloat (run->world->enemies.at[0].health, ==, 100);
  run->world->players.at[0].hero.speed_factor = 2.5;
  cave_player_refresh (run->world, run->world->players.at);
  kit_hold (run, kit_move (1, 0), 30);
  kit_assert_near (run->world->players.at[0].body.position.x, 1.5 + 7.5);
  kit_hold (run, kit_move (-1, 0), 30);
  kit_assert_near (run->world->players.at[0].body.position.x, 1.5);
}

static void
test_one_key_opens_one_gate_however_wide (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("Sk..LL....|....LL....", NULL));
  const CaveProp *doors = run->world->props.at;

  kit_hold (run, kit_move (1, 0), 60);
  kit_assert_near (run->world->players.at[0].body.position.x, 5 - 0.28);
  walk_using (run, 60);
  kit_assert_near (run->world->players.at[0].body.position.x, 6 - 0.28);
  g_assert_cmpint (run->world->purse.keys, ==, 0);
  g_assert_false (cave_door_is_locked (&doors[0]) || cave_door_is_locked (&doors[2]));
  g_assert_true (cave_door_is_locked (&doors[1]) && cave_door_is_locked (&doors[3]));
}

static void
test_cover_stops_bodies_and_shots_until_it_breaks (void)
{
  g_autoptr (CaveRun) run = start_with_loot ("S.B.c", CAVE_OBJECT_COVER);
  CaveWorld *world = run->world;

  kit_hold (run, kit_move (1, 0), 60);
  kit_assert_near (world->players.at[0].body.position.x, 3 - 0.28);
  kit_assert_near (world->enemies.at[0].position.x, 4.3);
  kit_hold (run, kit_fire (1, 0), 30);
  g_assert_cmpfloat (world->props.at[0].damage, ==, 50);
  kit_hold (run, kit_fire (1, 0), 10);
  g_assert_cmpfloat (world->enemies.at[0].health, ==, 47);
  g_assert_cmpint (world->pickups.count + world->purse.coins, ==, 3);
  kit_wait (run, 60);
  g_assert_cmpfloat (world->players.at[0].hero.health, <, 100);
}

static void
test_chasers_go_round_cover_and_gunners_wear_it_down (void)
{
  g_autoptr (CaveRun) chased = kit_start (kit_sketch ("S.B.c|..B..|.....", NULL));
  g_autoptr (CaveRun) shot = kit_start (kit_sketch ("S.B...x", KIT_X ("gunner", "")));

  kit_wait (chased, 300);
  g_assert_cmpfloat (chased->world->players.at[0].hero.health, <, 100);

  while (shot->world->props.at[0].used_at == 0)
    kit_wait (shot, 1);
  g_assert_cmpfloat (shot->world->players.at[0].hero.health, ==, 100);
  kit_wait (shot, 180);
  g_assert_cmpfloat (shot->world->players.at[0].hero.health, ==, 91);
}

static void
test_darts_warn_and_fire_on_time (void)
{
  CaveDungeon *dungeon = kit_sketch (">....S", NULL);
  g_autoptr (CaveRun) run = NULL;
  const CaveObject *trap;

  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_DARTS)->delay = 0.5;
  run = kit_start (dungeon);
  trap = run->world->props.at[0].object;
  kit_wait (run, 107);
  g_assert_cmpint (cave_trap_state (run->world, trap), ==, CAVE_TRAP_RESTING);
  kit_wait (run, 42);
  g_assert_cmpint (cave_trap_state (run->world, trap), ==, CAVE_TRAP_WARNING);
  g_assert_cmpint (kit_count_hostile (run), ==, 0);
  kit_wait (run, 1);
  g_assert_cmpint (kit_count_hostile (run), ==, 1);
  kit_wait (run, 2 * 120 + 60);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 70);
}

static void
test_a_vent_burns_one_second_in_three (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SV", NULL));

  kit_hold (run, kit_move (1, 0), 179);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 100);
  kit_wait (run, 61);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 72);
  kit_wait (run, 119);
  g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, 72);
}

static void
test_trap_boots_stop_traps_and_nothing_else (void)
{
  static const struct
  {
    const char *rows;
    gboolean hurts;
  } cases[] = { { "Sb^", FALSE }, { "SbV", FALSE }, { ">Sb.", FALSE }, { "S.^", TRUE },
                { "Sb~", TRUE },  { "Sb!", TRUE },  { "xSb.", TRUE } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaveRun) run = kit_start (kit_sketch (cases[i].rows, KIT_X ("gunner", "")));

      kit_hold (run, kit_move (1, 0), 400);
      g_assert_cmpint (run->world->players.at[0].hero.health < 100, ==, cases[i].hurts);
    }
}

static void
test_a_shop_offers_three_of_four_and_nothing_useless (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE$$$", NULL);
  g_autoptr (GHashTable) offers = g_hash_table_new (NULL, NULL);

  kit_add_floor (dungeon, "S$$$");

  for (guint64 seed = 0; seed < 200; seed++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, seed, 1, NULL);
      guint offer = 0;

      for (int i = 0; i < 3; i++)
        {
          guint bit = 1U << cave_stand_goods (run->world, &run->world->props.at[i]).item->effect;

          g_assert_false (offer & bit);
          offer |= bit;
        }

      g_hash_table_add (offers, GUINT_TO_POINTER (offer));
      run->world->players.at[0].hero.trap_boots = TRUE;
      kit_hold (run, kit_move (1, 0), 6);
      g_assert_cmpint (run->floor, ==, 2);

      for (int i = 0; i < 3; i++)
        g_assert_cmpstr (run->world->props.at[i].holds, !=, "trap-boots");
    }

  g_assert_cmpuint (g_hash_table_size (offers), ==, 4);
}

static void
test_a_stand_sells_once_to_those_who_can_pay (void)
{
  CaveDungeon *dungeon = kit_sketch ("S$..$..", NULL);
  const GPtrArray *objects = cave_dungeon_floor (dungeon, 1)->objects;
  g_autoptr (CaveRun) run = NULL;
  CaveHero *hero;

  cave_dungeon_floor (dungeon, 1)->depth = 3;
  ((CaveObject *) objects->pdata[1])->item = g_intern_string ("max-health");
  ((CaveObject *) objects->pdata[2])->item = g_intern_string ("heal");
  ((CaveObject *) objects->pdata[2])->price = 5;
  run = kit_start (dungeon);
  hero = &run->world->players.at[0].hero;

  run->world->purse.coins = 194;
  tap_use (run);
  g_assert_cmpfloat (hero->max_health, ==, 100);
  run->world->purse.coins = 300;
  tap_use (run);
  tap_use (run);
  g_assert_cmpint (run->world->purse.coins, ==, 300 - 195);
  g_assert_cmpfloat (hero->max_health, ==, 125);

  walk_using (run, 40);
  g_assert_cmpint (run->world->purse.coins, ==, 300 - 195);
  hero->health = 10;
  tap_use (run);
  g_assert_cmpint (run->world->purse.coins, ==, 300 - 195 - 5);
  g_assert_cmpfloat (hero->health, ==, 85);
}

static void
test_a_rack_swaps_once_for_each_press_and_keeps_the_level (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SR", NULL));

  run->world->players.at[0].hero.weapon_level = 2;
  cave_player_refresh (run->world, run->world->players.at);
  kit_hold (run, (CaveCommand){ .buttons = CAVE_BUTTON_USE }, 4);
  g_assert_cmpfloat (cave_player_damage (run->world->players.at), ==, 15);
  kit_wait (run, 1);
  tap_use (run);
  g_assert_cmpstr (run->world->players.at[0].hero.weapon, ==, "launcher");
}

static void
test_a_treasure_wins_on_any_floor (void)
{
  CaveDungeon *dungeon = kit_sketch ("ST", "'endless': true");
  g_autoptr (CaveRun) run = NULL;

  kit_add_floor (dungeon, "S.E");
  run = kit_start (dungeon);
  kit_hold (run, kit_move (1, 0), 20);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  g_assert_cmpint (run->floor, ==, 1);
  g_assert_false (cave_run_can_go_on (run));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_chest_opens_once_to_use_and_a_locked_one_takes_a_key);
  KIT_ADD (test_a_plain_door_opens_before_the_player_can_touch_it);
  KIT_ADD (test_one_key_opens_one_gate_however_wide);
  KIT_ADD (test_cover_stops_bodies_and_shots_until_it_breaks);
  KIT_ADD (test_chasers_go_round_cover_and_gunners_wear_it_down);
  KIT_ADD (test_darts_warn_and_fire_on_time);
  KIT_ADD (test_a_vent_burns_one_second_in_three);
  KIT_ADD (test_trap_boots_stop_traps_and_nothing_else);
  KIT_ADD (test_a_shop_offers_three_of_four_and_nothing_useless);
  KIT_ADD (test_a_stand_sells_once_to_those_who_can_pay);
  KIT_ADD (test_a_rack_swaps_once_for_each_press_and_keeps_the_level);
  KIT_ADD (test_a_treasure_wins_on_any_floor);
  return g_test_run ();
}
