/* What happens at the limit of each pool. */
#include "kit.h"
#include "sim/world-private.h"

#define FAR_CORNER cave_cell (12, 1)

/* With dummies that belong to no battle. */
static void
fill_enemies (CaveWorld *world)
{
  while (cave_enemy_add (world, g_intern_string ("dummy"), FAR_CORNER) != NULL)
    continue;
}

static void
fill_pickups (CaveWorld *world)
{
  const CaveItem *coin = cave_map_find (world->catalogue->items, g_intern_string ("coin"));

  while (world->pickups.count < world->pickups.capacity)
    cave_pickup_add (world, coin, cave_cell_centre (FAR_CORNER));
}

static void
kill_all (CaveWorld *world, const char *kind)
{
  for (int i = 0; i < world->enemies.count; i++)
    if (g_str_equal (world->enemies.at[i].kind_name, kind))
      world->enemies.at[i].health = 0;

  cave_enemies_remove_dead (world);
}

static int
count_kind (const CaveWorld *world, const char *kind)
{
  int count = 0;

  for (int i = 0; i < world->enemies.count; i++)
    count += g_str_equal (world->enemies.at[i].kind_name, kind);

  return count;
}

static CaveRun *
start_with_many (const char *definitions, int count)
{
  CaveDungeon *dungeon = kit_sketch ("S.......E#...", definitions);

  for (int i = 0; i < count; i++)
    cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_ENEMY, cave_cell (7, 1))->kind =
      g_intern_string ("x");

  return kit_start (dungeon);
}

static void
test_timed_spawns_come_once_there_is_room (void)
{
  CaveDungeon *dungeon = kit_sketch ("S.......E#...", NULL);
  CaveSpawning *spawning = cave_record_new (&cave_spawning_schema, 0);
  g_autoptr (CaveRun) run = NULL;

  spawning->enemy_every = 15;
  spawning->pickup_every = 10;
  cave_dungeon_floor (dungeon, 1)->spawning = spawning;
  run = kit_start (dungeon);
  fill_enemies (run->world);
  fill_pickups (run->world);
  kit_wait (run, 16 * CAVE_TICK_RATE);
  g_assert_cmpint (count_kind (run->world, "chaser"), ==, 0);
  g_assert_cmpint (run->world->timed_pickups, ==, 0);

  run->world->enemies.count = run->world->pickups.count = 0;
  kit_wait (run, 16 * CAVE_TICK_RATE);
  g_assert_cmpint (count_kind (run->world, "chaser"), ==, 1);
  g_assert_cmpint (run->world->timed_pickups, >, 0);
}

static void
test_summons_come_once_there_is_room (void)
{
  g_autoptr (CaveRun) run =
    start_with_many (KIT_X ("gunner", ", 'volleys': [{'summon': 'chaser'}]"), 1);

  fill_enemies (run->world);
  kit_wait (run, 5 * CAVE_TICK_RATE);
  g_assert_cmpint (count_kind (run->world, "chaser"), ==, 0);

  kill_all (run->world, "dummy");
  kit_wait (run, 3 * CAVE_TICK_RATE);
  g_assert_cmpint (count_kind (run->world, "chaser"), >, 0);
}

static void
test_a_later_wave_has_its_room_kept (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_with_battle (kit_sketch ("S..x.222E#...", KIT_X ("dummy", "")), 1, 9));

  fill_enemies (run->world);
  kit_wait (run, 1);
  kill_all (run->world, "x");
  fill_enemies (run->world);
  kit_wait (run, 1);
  g_assert_cmpint (count_kind (run->world, "x"), ==, 3);
}

static void
test_there_is_room_for_every_placed_enemy_to_split (void)
{
  g_autoptr (CaveRun) run = start_with_many (
    "'enemy_kinds': {'x': {'based_on': 'dummy', 'splits_into': 'y', 'splits': 3},"
    "                'y': {'based_on': 'dummy', 'splits_into': 'dummy', 'splits': 2}}",
    300);

  kill_all (run->world, "x");
  kill_all (run->world, "y");
  g_assert_cmpint (count_kind (run->world, "dummy"), ==, 300 * 3 * 2);
}

static void
test_a_split_in_a_full_pool_leaves_what_fits (void)
{
  g_autoptr (CaveRun) run =
    start_with_many (KIT_X ("dummy", ", 'splits_into': 'chaser', 'splits': 3"), 1);

  fill_enemies (run->world);
  kill_all (run->world, "x");
  g_assert_cmpint (count_kind (run->world, "chaser"), ==, 1);
  g_assert_cmpint (run->world->starting_kills, ==, 1);
}

static void
test_every_weapon_fires_through_a_hail_of_shots (void)
{
  const GPtrArray *weapons = cave_catalogue_of_rules ()->weapons;

  for (guint i = 0; i < weapons->len; i++)
    {
      g_autoptr (CaveRun) run = start_with_many (
        KIT_X ("gunner", ", 'volleys': [{'count': 30, 'speed': 0.5, 'life': 10}]"), 100);
      CaveWorld *world;

      cave_run_equip (run, 0, NULL, cave_map_key (weapons->pdata[i]));
      world = run->world;
      world->players.at[0].hero.health = world->players.at[0].hero.max_health =
        CAVE_MOST_OF_ANYTHING;
      kit_wait (run, 3 * CAVE_TICK_RATE);
      g_assert_cmpint (kit_count_hostile (run), ==,
                       world->projectiles.capacity - CAVE_SHOTS_KEPT_FOR_PLAYER);

      world->enemies.count = 0;
      kit_hold (run, kit_fire (1, 0), 1);
      g_assert_cmpint (world->projectiles.count - kit_count_hostile (run), >=,
                       world->players.at[0].weapon->volley->count.low);
    }
}

static void
test_a_drop_without_room_goes_to_the_player (void)
{
  g_autoptr (CaveRun) run = start_with_many (KIT_X ("dummy", ", 'carries': 'speed'"), 1);

  fill_pickups (run->world);
  kill_all (run->world, "x");
  g_assert_cmpfloat (run->world->players.at[0].hero.speed_factor, >, 1);
}

static void
test_a_key_is_kept_even_for_the_dead (void)
{
  g_autoptr (CaveRun) run = start_with_many (KIT_X ("dummy", ", 'carries': 'key'"), 1);

  fill_pickups (run->world);
  cave_player_hurt (run->world, run->world->players.at, run->world->players.at[0].hero.health,
                    &cave_harm_lava, NULL);
  kill_all (run->world, "x");
  g_assert_cmpint (run->world->purse.keys, ==, 1);
}

static void
test_effects_give_way_to_news (void)
{
  g_autoptr (CaveRun) run = start_with_many (KIT_X ("dummy", ""), 2 * CAVE_MOST_EVENTS);
  CaveWorld *world = run->world;

  kill_all (world, "x");
  g_assert_cmpint (world->players.at[0].hero.kills, ==, 2 * CAVE_MOST_EVENTS);

  cave_player_hurt (world, world->players.at, world->players.at[0].hero.health, &cave_harm_lava,
                    NULL);
  g_assert_cmpint (world->events.count, <=, CAVE_MOST_EVENTS);
  g_assert_cmpint (world->events.at[world->events.count - 1].type, ==, CAVE_EVENT_PLAYER_DIED);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_timed_spawns_come_once_there_is_room);
  KIT_ADD (test_summons_come_once_there_is_room);
  KIT_ADD (test_a_later_wave_has_its_room_kept);
  KIT_ADD (test_there_is_room_for_every_placed_enemy_to_split);
  KIT_ADD (test_a_split_in_a_full_pool_leaves_what_fits);
  KIT_ADD (test_every_weapon_fires_through_a_hail_of_shots);
  KIT_ADD (test_a_drop_without_room_goes_to_the_player);
  KIT_ADD (test_a_key_is_kept_even_for_the_dead);
  KIT_ADD (test_effects_give_way_to_news);
  return g_test_run ();
}
