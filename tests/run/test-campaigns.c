#include "bot/bot.h"
#include "generate/generate.h"
#include "kit.h"
#include "raider.h"
#include "run/save.h"
#include "run/slots/slot.h"
#include "sim/builds.h"
#include "sim/props.h"
#include "sim/world-private.h"

#define TEN_MINUTES (10 * 60 * CAVE_TICK_RATE)
#define REACTION 12
#define FIRST_ARENA 4

static CaveRun *
start (const char *name, guint64 seed, int floor)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);

  return cave_run_new (dungeon, seed, floor, NULL);
}

/* The bot outlasts anything, so only a floor that cannot be finished stops it. Returns the coins
 * that it spent. */
static int
finish_floor (CaveRun *run)
{
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], run->seed);
  int floor = run->floor, spent = 0;

  while (run->floor == floor && cave_run_status (run) == CAVE_RUN_PLAYING)
    {
      CaveCommand command = cave_bot_decide (bot, run->world);
      int coins = run->world->purse.coins;

      g_assert_false (cave_bot_is_stuck (bot));
      run->world->players.at[0].hero.health = run->world->players.at[0].hero.max_health = 100000;
      cave_run_step (run, &command);
      spent += MAX (coins - run->world->purse.coins, 0);
    }

  return spent;
}

static int
count_shut_locks (const CaveWorld *world)
{
  int count = 0;

  for (int i = 0; i < world->props.count; i++)
    count += world->props.at[i].object->locked && world->props.at[i].used_at == 0;

  return count;
}

static void
test_everyone_can_rob_the_vault_with_anything (void)
{
  const CaveCatalogue *built_in = cave_catalogue_of_rules ();

  for (guint i = 0; i < built_in->characters->len * built_in->weapons->len; i++)
    {
      g_autoptr (CaveRun) run = start ("vault", i, 1);

      cave_run_equip (run, 0, cave_map_key (built_in->characters->pdata[i % 3]),
                      cave_map_key (built_in->weapons->pdata[i / 3]));
      finish_floor (run);
      g_assert_cmpint (run->world->status, ==, CAVE_WORLD_WON);
      g_assert_cmpint (run->world->players.at[0].hero.weapon_level, ==, 2);
      g_assert_cmpint (count_shut_locks (run->world), ==, 0);
      g_assert_cmpint (run->world->purse.coins, >=, 100);
    }
}

static void
test_the_dummies_get_up_again_and_pay_only_once (void)
{
  g_autoptr (CaveRun) run = start ("vault", 0, 1);
  CaveWorld *world;
  int n_enemies, n_pickups;

  cave_run_equip (run, 0, g_intern_string ("prospector"), NULL);
  world = run->world;
  n_enemies = world->enemies.count;
  n_pickups = world->pickups.count;

  for (int round = 0; round < 2; round++)
    {
      for (CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + n_enemies; enemy++)
        enemy->health *= enemy->room > 0;

      cave_enemies_remove_dead (world);
      g_assert_cmpint (world->enemies.count, ==, n_enemies - 2);
      kit_wait (run, 4 * CAVE_TICK_RATE);
      g_assert_cmpint (world->enemies.count, ==, n_enemies);
      g_assert_cmpint (world->pickups.count, ==, n_pickups);
      g_assert_cmpint (world->purse.coins, ==, 2 * world->players.at[0].character->coins_per_kill);
    }

  g_assert_cmpint (world->purse.coins, >, 0);
}

static void
assert_affords_an_upgrade_but_not_all (const CaveWorld *world, int coins)
{
  int upgrades = 0, cheapest = G_MAXINT, all = 0;

  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (cave_object_is_sale (prop->object))
      {
        int price = cave_stand_price (world, prop);
        gboolean is_upgrade = g_strcmp0 (prop->object->stock, "shop") == 0;

        upgrades += is_upgrade;
        cheapest = is_upgrade ? MIN (cheapest, price) : cheapest;
        all += price;
      }

  g_assert_cmpint (upgrades, ==, 3);
  g_assert_cmpint (coins, >=, cheapest);
  g_assert_cmpint (coins, <, all);
}

static void
test_the_expedition_can_be_finished_and_pays_for_some_of_each_shop (void)
{
  for (guint64 seed = 1; seed <= 2; seed++)
    {
      g_autoptr (CaveRun) run = start ("expedition", seed, 1);
      g_autoptr (GString) shops = g_string_new (NULL);
      int rerolled = 0; /* Since the last shop. A player could have saved it up. */

      while (cave_run_status (run) == CAVE_RUN_PLAYING)
        {
          int coins = run->world->purse.coins + rerolled;

          if (cave_floor_find (run->world->floor, CAVE_OBJECT_STAND) == NULL)
            {
              rerolled += finish_floor (run);
              continue;
            }

          g_string_append_printf (shops, "%d ", run->floor);
          assert_affords_an_upgrade_but_not_all (run->world, coins);
          rerolled = 0;
          finish_floor (run);
        }

      g_assert_cmpint (run->world->status, ==, CAVE_WORLD_WON);
      g_assert_cmpint (run->world->players.at[0].hero.weapon_level, ==, 3);
      g_assert_cmpstr (shops->str, ==, "5 10 14 ");
    }
}

static void
play_until_the_boss (CaveRun *run)
{
  run->world->players.at[0].hero.health = run->world->players.at[0].hero.max_health = 100000;

  while (cave_world_find_boss (run->world) == NULL)
    raider_play (run, REACTION, REACTION);
}

static void
assert_resumes_exactly (CaveRun *unbroken, int legs)
{
  for (int leg = 0; leg < legs && cave_run_status (unbroken) == CAVE_RUN_PLAYING; leg++)
    {
      g_autoptr (CaveRun) resumed = kit_save_and_load (unbroken);

      raider_play (resumed, 97, REACTION);
      raider_play (unbroken, 97, REACTION);
      g_assert_cmphex (cave_run_hash (resumed), ==, cave_run_hash (unbroken));
    }
}

static void
test_resuming_in_the_middle_of_each_boss_equals_not_stopping (void)
{
  static const struct
  {
    int floor;
    const char *weapon;
  } fights[] = { { FIRST_ARENA, "wheel" }, { 9, "fondue" }, { 15, "grater" } };

  for (guint i = 0; i < G_N_ELEMENTS (fights); i++)
    {
      g_autoptr (CaveDungeon) expedition = cave_dungeon_load ("expedition", NULL, NULL);
      CaveDungeon *arena = cave_generate_dungeon (expedition, fights[i].floor, 1, NULL);
      g_autoptr (CaveRun) run = NULL;

      cave_dungeon_floor (arena, 1)->reroll_on_load = FALSE;
      run = kit_start_as (arena, NULL, fights[i].weapon);
      run->world->players.at[0].hero.weapon_level = 3;
      /* In place of the build that the bosses are made for. */
      run->world->players.at[0].hero.damage_bonus = fights[i].floor;
      cave_player_refresh (run->world, run->world->players.at);
      play_until_the_boss (run);
      assert_resumes_exactly (run, 150);
      g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
    }
}

static void
test_resuming_among_rooms_equals_not_stopping (void)
{
  g_autoptr (CaveRun) vault = start ("vault", 1, 1);
  g_autoptr (CaveRun) tomb = start ("expedition", 1, 13);

  cave_run_equip (vault, 0, g_intern_string ("prospector"), NULL);
  tomb->world->players.at[0].hero.health = tomb->world->players.at[0].hero.max_health = 100000;
  assert_resumes_exactly (vault, 40);
  assert_resumes_exactly (tomb, 40);
}

static guint64
hash_layout (const CaveRun *run)
{
  return cave_fields_hash (0, &cave_floor_schema, run->world->floor);
}

static void
test_an_arena_lays_out_anew_with_the_player_as_they_entered (void)
{
  g_autoptr (CaveRun) run = start ("expedition", 1, FIRST_ARENA - 1);
  g_autoptr (CaveRun) loaded = NULL;
  g_autoptr (CaveRun) again = NULL;
  CaveHero entered;
  int coins;
  guint credits;

  finish_floor (run);
  entered = run->world->players.at[0].hero;
  coins = run->world->purse.coins;
  credits = run->world->ledger->len;
  play_until_the_boss (run);
  run->world->players.at[0].hero.kills++;
  run->world->players.at[0].hero.health /= 2;
  run->world->purse.coins++;

  loaded = kit_save_and_load (run);
  again = kit_save_and_load (loaded);
  g_assert_cmphex (hash_layout (loaded), !=, hash_layout (run));
  g_assert_cmphex (hash_layout (again), !=, hash_layout (loaded));
  g_assert_cmpint (again->floor, ==, FIRST_ARENA);
  g_assert_cmpint (again->tick, ==, run->tick);
  g_assert_cmpint (again->world->tick, ==, 0);
  g_assert_cmpuint (again->world->ledger->len, ==, credits);
  g_assert_cmpfloat (again->world->players.at[0].hero.health, ==, entered.health);
  g_assert_cmpfloat (again->world->players.at[0].hero.max_health, ==, entered.max_health);
  g_assert_cmpint (again->world->purse.coins, ==, coins);
  g_assert_cmpint (again->world->players.at[0].hero.kills, ==, entered.kills);

  /* What comes after it is what the seed always gave. */
  for (int floor = FIRST_ARENA; floor <= FIRST_ARENA + 1; floor++)
    {
      finish_floor (run);
      finish_floor (again);
    }

  g_assert_cmphex (hash_layout (again), ==, hash_layout (run));
}

static void
test_dying_in_a_battle_leaves_nothing_locked (void)
{
  g_autoptr (CaveRun) run = start ("vault", 1, 1);
  g_autoptr (CaveRun) next = NULL;

  while (cave_player_battle (run->world, run->world->players.at) == NULL)
    kit_hold (run, kit_move (1, 0), 1);
  g_assert_true (cave_slot_store_run (1, run, NULL));
  kit_wait (run, TEN_MINUTES);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_DEAD);
  g_assert_true (cave_slot_store_run (1, run, NULL));
  g_assert_null (cave_slot_load_run (1, NULL));

  next = cave_run_new (run->dungeon, run->seed, 1, NULL);
  finish_floor (next);
  g_assert_cmpint (cave_run_status (next), ==, CAVE_RUN_WON);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_everyone_can_rob_the_vault_with_anything);
  KIT_ADD (test_the_dummies_get_up_again_and_pay_only_once);
  KIT_ADD (test_the_expedition_can_be_finished_and_pays_for_some_of_each_shop);
  KIT_ADD (test_resuming_in_the_middle_of_each_boss_equals_not_stopping);
  KIT_ADD (test_resuming_among_rooms_equals_not_stopping);
  KIT_ADD (test_an_arena_lays_out_anew_with_the_player_as_they_entered);
  KIT_ADD (test_dying_in_a_battle_leaves_nothing_locked);
  return g_test_run ();
}
