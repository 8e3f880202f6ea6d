#include "kit.h"

#define TARGET "'enemy_kinds': {'x': {'health': 10000, 'mass': 1000}}"

static double
damage_dealt (const char *weapon, const char *rows, int ticks)
{
  g_autoptr (CaveRun) run = kit_start_as (kit_sketch (rows, TARGET), NULL, weapon);
  double dealt = 0;

  kit_hold (run, kit_fire (1, 0), ticks);
  kit_wait (run, 200);

  for (int i = 0; i < run->world->enemies.count; i++)
    dealt += 10000 - run->world->enemies.at[i].health;

  return dealt;
}

static void
test_the_grater_is_deadly_close_wide_and_useless_far (void)
{
  g_autoptr (CaveRun) run = kit_start_as (kit_sketch ("....x|S...x|....x", TARGET), NULL, "grater");

  g_assert_cmpfloat (damage_dealt ("grater", "Sx", 1), ==, 7 * 12);
  g_assert_cmpfloat (damage_dealt ("grater", "Sx", 360), >,
                     1.5 * damage_dealt ("launcher", "Sx", 360));
  g_assert_cmpfloat (damage_dealt ("grater", "S.........x", 360), ==, 0);

  kit_hold (run, kit_fire (1, 0), 30);
  for (int i = 0; i < 3; i++)
    g_assert_cmpfloat (run->world->enemies.at[i].health, <, 10000);
}

static void
test_fondue_scatters_and_slows_for_a_while (void)
{
  g_autoptr (CaveRun) run = kit_start_as (
    kit_sketch ("S.......x", KIT_X ("chaser", ", 'health': 10000, 'mass': 1000")), NULL, "fondue");
  const CaveEnemy *enemy = &run->world->enemies.at[0];

  kit_hold (run, kit_fire (1, 0), 6);
  g_assert_cmpint (run->world->projectiles.count, ==, 2);
  g_assert_cmpfloat (run->world->projectiles.at[0].velocity.y, !=,
                     run->world->projectiles.at[1].velocity.y);

  while (enemy->since_hurt > 0)
    kit_hold (run, kit_fire (1, 0), 1);
  run->world->projectiles.count = 0;
  kit_wait (run, 30);
  kit_assert_near (enemy->previous.x - enemy->position.x, 0.65 * 1.95 / 60);
  kit_wait (run, 45);
  kit_assert_near (enemy->previous.x - enemy->position.x, 1.95 / 60);
}

static void
test_fondue_slows_a_gunners_fire (void)
{
  double health[2];

  for (int fires = 0; fires < 2; fires++)
    {
      g_autoptr (CaveRun) run = kit_start_as (
        kit_sketch ("S..x", KIT_X ("gunner", ", 'health': 10000, 'mass': 1000")), NULL, "fondue");

      kit_hold (run, fires ? kit_fire (1, 0) : kit_move (0, 0), 900);
      health[fires] = run->world->players.at[0].hero.health;
    }

  g_assert_cmpfloat (health[1], >=, health[0] + 18);
}

static void
test_the_wheel_pierces_each_enemy_once_weakens_and_bounces (void)
{
  kit_assert_near (damage_dealt ("wheel", "S..x.xx.......................", 1),
                   65 + 21.45 + 7.0785);
  g_assert_cmpfloat (damage_dealt ("launcher", "S..x.xx.......................", 1), ==, 25);
  g_assert_cmpfloat (damage_dealt ("wheel", "..................x.S....", 1), ==, 65);
  /* Three bounces take it past the same enemy four times. */
  kit_assert_near (damage_dealt ("wheel", "S.x..", 1), 65 + 21.45 + 7.0785 + 2.335905);
}

static void
test_each_level_adds_a_quarter_up_to_three (void)
{
  static const double expected[] = { 31.25, 37.5, 37.5 };
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("Swww...", NULL));

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      kit_hold (run, kit_move (1, 0), 10);
      g_assert_cmpfloat (cave_player_damage (run->world->players.at), ==, expected[i]);
    }

  g_assert_cmpint (run->world->players.at[0].hero.weapon_level, ==, 3);
}

static void
test_upgrades_give_every_weapon_the_same_share (void)
{
  const GPtrArray *weapons = cave_catalogue_of_rules ()->weapons;

  g_assert_cmpuint (weapons->len, ==, 4);

  for (guint i = 0; i < weapons->len; i++)
    {
      const CaveWeapon *weapon = weapons->pdata[i];
      g_autoptr (CaveRun) run = kit_start_as (kit_sketch ("Sdwf..", NULL), NULL, weapon->name);

      kit_hold (run, kit_move (1, 0), 40);
      kit_assert_near (cave_player_damage (run->world->players.at), weapon->damage * 1.65);
      kit_assert_near (cave_player_cooldown (run->world->players.at), weapon->cooldown * 0.85);
    }
}

static void
test_the_wader_is_slow_and_safe_in_rivers_alone (void)
{
  g_autoptr (CaveRun) run = kit_start_as (kit_sketch ("S~~~~~~^", NULL), "wader", NULL);
  const CaveHero *hero = &run->world->players.at[0].hero;

  kit_hold (run, kit_move (1, 0), 60);
  kit_assert_near (run->world->players.at[0].body.position.x, 1.5 + 5.4);
  g_assert_cmpfloat (hero->health, ==, hero->max_health);
  kit_hold (run, kit_move (1, 0), 60);
  g_assert_cmpfloat (hero->health, <, hero->max_health);
}

static void
test_the_prospector_is_brittle_and_paid_for_each_kill (void)
{
  g_autoptr (CaveRun) run =
    kit_start_as (kit_sketch ("S..x.x.x", KIT_X ("dummy", "")), "prospector", NULL);

  run->world->enemies.at[2].summoned = TRUE;

  kit_hold (run, kit_fire (1, 0), 300);
  g_assert_cmpint (run->world->players.at[0].hero.kills, ==, 3);
  g_assert_cmpint (run->world->purse.coins, ==, 2);
  g_assert_cmpfloat (run->world->players.at[0].hero.max_health, ==, 90);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_grater_is_deadly_close_wide_and_useless_far);
  KIT_ADD (test_fondue_scatters_and_slows_for_a_while);
  KIT_ADD (test_fondue_slows_a_gunners_fire);
  KIT_ADD (test_the_wheel_pierces_each_enemy_once_weakens_and_bounces);
  KIT_ADD (test_each_level_adds_a_quarter_up_to_three);
  KIT_ADD (test_upgrades_give_every_weapon_the_same_share);
  KIT_ADD (test_the_wader_is_slow_and_safe_in_rivers_alone);
  KIT_ADD (test_the_prospector_is_brittle_and_paid_for_each_kill);
  return g_test_run ();
}
