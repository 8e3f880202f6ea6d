/* Changes of stats, their conditions and counters, and the two weapons. */

#include "builds.h"
#include "dungeon/extract.h"
#include "sim/world-private.h"

#define HALL "S..............................#E"
#define CHANGE(members) BUILDS_IT ("'changes': [{" members "}]")

static CaveRun *
start (const char *rows, const char *definitions)
{
  return builds_start (kit_sketch (rows, definitions), "it");
}

static double
stat_of (const CaveRun *run, CaveStat stat)
{
  return builds_player (run)->stats[stat];
}

static void
test_each_stat_changes_alone_and_stays_in_its_range (void)
{
  for (CaveStat stat = 0; stat < CAVE_N_STATS; stat++)
    {
      g_autofree char *definitions =
        g_strdup_printf ("'items': {'it': {'changes': [{'stat': '%s', 'add': 1}]},"
                         "  'up': {'changes': [{'stat': '%s', 'add': 1000000, 'times': 100}]},"
                         "  'down': {'changes': [{'stat': '%s', 'times': 0}]}}",
                         cave_stat_names[stat], cave_stat_names[stat], cave_stat_names[stat]);
      g_autoptr (CaveRun) run = start (HALL, definitions);
      CaveStats base;

      cave_player_base_stats (builds_player (run), base);
      for (CaveStat other = 0; other < CAVE_N_STATS; other++)
        kit_assert_near (stat_of (run, other), base[other] + (other == stat));

      for (int i = 0; i < CAVE_MOST_COPIES + 1; i++)
        builds_give (run, 0, "up");
      g_assert_cmpfloat (stat_of (run, stat), ==, cave_stat_traits[stat].high);
      g_assert_cmpint (cave_hero_count_item (&builds_player (run)->hero, g_intern_string ("up")),
                       ==, CAVE_MOST_COPIES);
      kit_hold (run, kit_press (1, 0, CAVE_BUTTON_FIRE | CAVE_BUTTON_DASH | CAVE_BUTTON_ABILITY),
                2);
      cave_run_free (kit_save_and_load (run));

      builds_give (run, 0, "down");
      kit_assert_near (stat_of (run, stat),
                       stat == CAVE_STAT_DASH_COOLDOWN ? 0.3 : cave_stat_traits[stat].low);
    }
}

static void
test_the_order_of_items_does_not_matter (void)
{
  static const char definitions[] =
    "'items': {'a': {'changes': [{'stat': 'damage', 'add': 0.1, 'times': 1.1}]},"
    "  'b': {'changes': [{'stat': 'damage', 'add': 0.2, 'times': 1.3}]},"
    "  'c': {'changes': [{'stat': 'damage', 'add': 0.7, 'times': 0.7}]}}";
  static const char *const orders[] = { "a b c c", "c b a c", "b c c a", "c a c b" };
  g_autoptr (CaveRun) first = builds_start (kit_sketch (HALL, definitions), orders[0]);

  kit_assert_near (stat_of (first, CAVE_STAT_DAMAGE), 26.7 * 1.1 * 1.3 * 0.7 * 0.7);
  for (guint i = 1; i < G_N_ELEMENTS (orders); i++)
    {
      g_autoptr (CaveRun) run = builds_start (kit_sketch (HALL, definitions), orders[i]);

      g_assert_cmpfloat (stat_of (run, CAVE_STAT_DAMAGE), ==, stat_of (first, CAVE_STAT_DAMAGE));
    }
}

static void
test_upgrades_are_part_of_the_base (void)
{
  g_autoptr (CaveRun) run =
    start ("Sdm....#E", BUILDS_IT ("'changes': [{'stat': 'damage', 'add': 5, 'times': 2}, {'stat': "
                                   "'max_health', 'times': 0.5}]"));
  const CaveHero *hero = &builds_player (run)->hero;

  g_assert_cmpfloat (hero->health, ==, 50);
  kit_hold (run, kit_move (1, 0), 30);
  g_assert_cmpfloat (stat_of (run, CAVE_STAT_DAMAGE), ==, 80);
  g_assert_cmpfloat (hero->max_health, ==, 62);
  g_assert_cmpfloat (hero->health, ==, 62);
}

static void
test_more_max_health_comes_filled (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_sketch (HALL, CHANGE ("'stat': 'max_health', 'add': 40")));

  builds_player (run)->hero.health = 10;
  builds_give (run, 0, "it");
  g_assert_cmpfloat (builds_player (run)->hero.health, ==, 50);
  g_assert_cmpfloat (builds_player (run)->hero.max_health, ==, 140);
}

static void
test_speed_moves_the_player_but_never_spoils_a_jump (void)
{
  static const char slow[] = BUILDS_IT (
    "'changes': [{'stat': 'speed', 'times': 0.5}, {'stat': 'dash_cooldown', 'times': 3}]");
  g_autoptr (CaveRun) run = start (HALL, slow);
  g_autoptr (CaveRun) side = builds_start (kit_side_sketch (HALL, slow), "it");

  kit_hold (run, kit_move (1, 0), 60);
  kit_assert_near (builds_player (run)->body.position.x, 1.5 + 3);
  g_assert_cmpfloat (stat_of (side, CAVE_STAT_SPEED), ==, 6);
  g_assert_cmpfloat (stat_of (side, CAVE_STAT_DASH_COOLDOWN), ==, 0.8);
}

static void
test_dashes_come_as_often_as_the_stat_says_in_both_views (void)
{
  static const char quick[] = CHANGE ("'stat': 'dash_cooldown', 'times': 0.5");
  g_autoptr (CaveRun) run = start (HALL, quick);
  g_autoptr (CaveRun) side = builds_start (kit_side_sketch (HALL, quick), "it");
  CaveCommand dash = kit_press (1, 0, CAVE_BUTTON_DASH);

  kit_wait (side, 30);
  g_assert_cmpint (builds_count_events (run, dash, 96, CAVE_EVENT_DASHED), ==, 4);
  kit_hold (side, dash, 1);
  kit_wait (side, 23);
  g_assert_cmpint (builds_count_events (side, dash, 1, CAVE_EVENT_DASHED), ==, 1);
}

static void
test_damage_taken_spares_no_one_from_lava (void)
{
  g_autoptr (CaveRun) bitten = start ("Sc...#E", CHANGE ("'stat': 'damage_taken', 'times': 0.5"));
  g_autoptr (CaveRun) burnt = start ("S!...#E", CHANGE ("'stat': 'damage_taken', 'times': 0"));

  g_assert_cmpint (builds_count_events (bitten, kit_move (0, 0), 40, CAVE_EVENT_PLAYER_HURT), ==,
                   1);
  g_assert_cmpfloat (builds_player (bitten)->hero.health, ==, 95);
  kit_hold (burnt, kit_move (1, 0), 20);
  g_assert_cmpint (cave_run_status (burnt), ==, CAVE_RUN_DEAD);
}

static void
test_a_magnet_draws_what_is_useful_near_and_in_sight (void)
{
  g_autoptr (CaveRun) run = start ("o#Sh.o....o#E", CHANGE ("'stat': 'magnet', 'add': 4"));

  kit_wait (run, 60);
  g_assert_cmpint (run->world->purse.coins, ==, 1);
  g_assert_cmpint (run->world->pickups.count, ==, 3);
}

#define WHILE(condition) CHANGE ("'stat': 'damage', 'add': 1, 'while': '" condition "'")

static gboolean
holds_after (CaveRun *run, CaveCommand command, int ticks)
{
  kit_hold (run, command, ticks);
  return stat_of (run, CAVE_STAT_DAMAGE) == 26;
}

static void
test_conditions_of_movement (void)
{
  g_autoptr (CaveRun) still = start (HALL, WHILE ("still"));
  g_autoptr (CaveRun) moving = start (HALL, WHILE ("moving"));
  g_autoptr (CaveRun) dashing = start (HALL, WHILE ("dashing"));

  g_assert_false (holds_after (still, kit_move (0, 0), CAVE_TICKS_TO_BE_STILL - 1));
  g_assert_true (holds_after (still, kit_move (0, 0), 1));
  g_assert_false (holds_after (still, kit_move (1, 0), 1));
  g_assert_true (holds_after (moving, kit_move (1, 0), 1));
  g_assert_false (holds_after (moving, kit_move (0, 0), 1));
  g_assert_true (holds_after (dashing, kit_press (1, 0, CAVE_BUTTON_DASH), 5));
  g_assert_false (holds_after (dashing, kit_move (1, 0), 10));
}

static void
test_conditions_of_health_and_coins (void)
{
  g_autoptr (CaveRun) low = start (HALL, WHILE ("low-health"));
  g_autoptr (CaveRun) full = start (HALL, WHILE ("full-health"));
  g_autoptr (CaveRun) rich = start ("S.o.#E", WHILE ("has-coins"));

  builds_player (low)->hero.health = 36;
  g_assert_false (holds_after (low, kit_move (0, 0), 1));
  builds_player (low)->hero.health = 35;
  g_assert_true (holds_after (low, kit_move (0, 0), 1));
  g_assert_true (holds_after (full, kit_move (0, 0), 1));
  builds_player (full)->hero.health = 99;
  g_assert_false (holds_after (full, kit_move (0, 0), 1));
  g_assert_false (holds_after (rich, kit_move (0, 0), 1));
  g_assert_true (holds_after (rich, kit_move (1, 0), 30));
}

static void
test_a_fight_is_an_enemy_nearby (void)
{
  g_autoptr (CaveRun) run = start ("S...........x#E", WHILE ("in-battle") "," KIT_X ("dummy", ""));

  g_assert_false (holds_after (run, kit_move (0, 0), 1));
  g_assert_true (holds_after (run, kit_move (1, 0), 40));
  g_assert_false (holds_after (run, kit_fire (1, 0), 120));
}

static void
test_counters (void)
{
  static const struct
  {
    const char *change;
    double damage;
  } cases[] = {
    { "'add': 1, 'per': 'coin'", 25 + 3 * 2 },
    { "'add': 1, 'per': 'coin', 'most': 2", 25 + 2 * 2 },
    { "'times': 1.1, 'per': 'coin'", 25 * 1.3 * 1.3 },
    { "'add': 1, 'per': 'key'", 25 + 1 * 2 },
    { "'add': 1, 'per': 'item'", 25 + 2 * 2 },
    { "'add': 1, 'per': 'missing-health'", 25 + 40 * 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *definitions =
        g_strdup_printf (CHANGE ("'stat': 'damage', %s"), cases[i].change);
      g_autoptr (CaveRun) run = builds_start (kit_sketch ("Soook.#E", definitions), "it it");

      builds_player (run)->hero.health = 60;
      kit_hold (run, kit_move (1, 0), 60);
      kit_assert_near (stat_of (run, CAVE_STAT_DAMAGE), cases[i].damage);
    }
}

static void
test_a_preview_is_what_taking_gives (void)
{
  static const char *const names[] = { "it", "damage", "max-health", "coin", "speed" };
  g_autoptr (CaveRun) run =
    start (HALL, BUILDS_IT ("'changes': [{'stat': 'shots', 'add': 1, 'per': 'coin'}, {'stat': "
                            "'max_health', 'times': 2}]"));
  CavePlayer *player = builds_player (run);
  const CaveWeapon *grater = cave_map_find (run->catalogue->weapons, g_intern_string ("grater"));
  CaveStats preview;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const CaveItem *item = cave_map_find (run->catalogue->items, g_intern_string (names[i]));
      guint64 hash = cave_run_hash (run);

      cave_player_preview_item (run->world, player, item, preview);
      g_assert_cmphex (cave_run_hash (run), ==, hash);
      cave_item_give (run->world, player, item, player->body.position);
      kit_wait (run, 1);
      g_assert_cmpmem (preview, sizeof preview, player->stats, sizeof preview);
    }

  cave_player_preview_weapon (run->world, player, grater, preview);
  cave_player_give_weapon (run->world, player, grater, player->body.position);
  g_assert_cmpmem (preview, sizeof preview, player->stats, sizeof preview);
}

static const CaveWeapon *
give_weapon (CaveRun *run, const char *name)
{
  return cave_player_give_weapon (run->world, builds_player (run),
                                  cave_map_find (run->catalogue->weapons, g_intern_string (name)),
                                  cave_vec (0, 0));
}

static void
test_two_weapons (void)
{
  g_autoptr (CaveRun) run = kit_start (
    kit_sketch (HALL, "'weapons': {'light': {'changes': [{'stat': 'speed', 'add': 1}]}}"));
  const CaveHero *hero = &builds_player (run)->hero;
  CaveCommand swap = kit_press (0, 0, CAVE_BUTTON_SWAP);

  g_assert_cmpint (builds_count_events (run, swap, 5, CAVE_EVENT_WEAPON_SWAPPED), ==, 0);
  g_assert_null (give_weapon (run, "grater"));
  g_assert_cmpstr (give_weapon (run, "light")->name, ==, "grater");
  g_assert_cmpstr (hero->spare_weapon, ==, "launcher");
  g_assert_cmpfloat (stat_of (run, CAVE_STAT_SPEED), ==, 7);

  /* Holding the button is one press. */
  g_assert_cmpint (builds_count_events (run, swap, 30, CAVE_EVENT_WEAPON_SWAPPED), ==, 1);
  g_assert_cmpstr (hero->weapon, ==, "launcher");
  g_assert_cmpfloat (stat_of (run, CAVE_STAT_SPEED), ==, 6);
  kit_wait (run, 1);
  kit_hold (run, swap, 1);
  g_assert_cmpstr (hero->weapon, ==, "light");
}

static void
test_a_build_goes_to_the_next_floor_and_is_one_players (void)
{
  CaveDungeon *dungeon = kit_sketch ("S..E", CHANGE ("'stat': 'max_health', 'times': 2"));
  g_autoptr (CaveRun) run = NULL;
  const CaveCommand walk[] = { kit_move (1, 0), kit_move (1, 0) };

  kit_add_floor (dungeon, HALL);
  run = kit_start (dungeon);
  cave_run_equip (run, 1, NULL, NULL);
  builds_give (run, 1, "it");
  give_weapon (run, "wheel");
  for (int tick = 0; tick < 60; tick++)
    cave_run_step (run, walk);

  g_assert_cmpint (run->floor, ==, 2);
  g_assert_cmpfloat (run->world->players.at[0].hero.max_health, ==, 100);
  g_assert_cmpstr (run->world->players.at[0].spare_weapon->name, ==, "launcher");
  g_assert_cmpfloat (run->world->players.at[1].hero.max_health, ==, 200);
  g_assert_null (run->world->players.at[1].spare_weapon);
}

static void
test_a_combo_is_named_once_by_whichever_part_comes_last (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch (
    HALL, "'items': {'a': {'effect': 'held'}, 'b': {'effect': 'held', 'combos': [{'with': ['a'], "
          "'title': 'Pair'}, {'with': ['a', 'wheel'], 'title': 'Trio'}]}}"));
  g_autoptr (GString) heard = g_string_new (NULL);
  CaveWorld *world = run->world;

  for (const char *letter = "baab"; *letter != '\0'; letter++)
    cave_item_give (world, builds_player (run),
                    cave_map_find (run->catalogue->items, g_intern_string ((char[]){ *letter, 0 })),
                    cave_vec (0, 0));
  give_weapon (run, "wheel");

  for (int i = 0; i < world->events.count; i++)
    if (world->events.at[i].type == CAVE_EVENT_COMBO)
      g_string_append (heard, cave_combo_title (world->events.at[i].combo));
  g_assert_cmpstr (heard->str, ==, "PairTrio");
}

static void
test_a_floor_taken_out_alone_keeps_what_its_combos_name (void)
{
  g_autoptr (CaveDungeon) whole =
    kit_sketch ("So.E", "'weapons': {'gun': {}}, 'items': {'a': {}, 'unused': {}, 'coin': "
                        "{'effect': 'held', 'combos': [{'with': ['a', 'gun'], 'title': 'Trio'}]}}");
  g_autoptr (CaveDungeon) part =
    cave_dungeon_extract (whole, cave_record_copy (whole->floors->pdata[0]));

  g_assert_cmpuint (part->items->len, ==, 2);
  g_assert_cmpuint (part->weapons->len, ==, 1);
}

static void
test_bad_definitions_are_refused_with_their_place (void)
{
  static const char *const cases[][2] = {
    { "'changes': [{'stat': 'luck'}]", "items.it.changes[0].stat" },
    { "'changes': [{'stat': 'speed', 'while': 'happy'}]", "items.it.changes[0].while" },
    { "'changes': [{'stat': 'speed', 'times': -1}]", "items.it.changes[0].times" },
    { "'triggers': [{'on': 'sneeze', 'do': 'heal'}]", "items.it.triggers[0].on" },
    { "'triggers': [{'on': 'hit'}]", "items.it.triggers[0].do" },
    { "'tags': ['shot', 3]", "items.it.tags[1]" },
    { "'companion': {'moves': 'flies'}", "items.it.companion.moves" },
    { "'triggers': [{'on': 'hit', 'do': 'drop', 'table': 'lost'}]",
      "“lost” ($.items.it.triggers[0].table)" },
    { "'based_on': 'it'", "itself ($.items.it.based_on)" },
    { "'triggers': [{'on': 'hit', 'do': 'drop'}]", "“it”: triggers[0]: “drop” needs" },
    { "'triggers': [{'on': 'hit', 'do': 'heal', 'amount': -1}]", "“it”: triggers[0]: only" },
    { "'triggers': [{'on': 'hit', 'do': 'fire', 'volley': {'bursts': 2}}]", "“bursts”" },
    { "'changes': [{'stat': 'max_health', 'while': 'low-health'}]", "“it”: changes[0]" },
    { "'effect': 'key', 'amount': 1, 'companion': {}", "need the effect “held”" },
    { "'effect': 'held', 'combos': [{'with': ['lost'], 'title': 'T'}]",
      "“lost” ($.items.it.combos[0].with)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *members =
        g_strdup_printf ("'floors': [{'generator': {}}], " BUILDS_IT ("%s"), cases[i][0]);
      g_autoptr (GError) error = NULL;
      g_autoptr (CaveDungeon) dungeon = kit_try_dungeon (members, NULL, &error);

      g_assert_true (dungeon == NULL || cave_run_new (dungeon, 1, 1, &error) == NULL);
      kit_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_each_stat_changes_alone_and_stays_in_its_range);
  KIT_ADD (test_the_order_of_items_does_not_matter);
  KIT_ADD (test_upgrades_are_part_of_the_base);
  KIT_ADD (test_more_max_health_comes_filled);
  KIT_ADD (test_speed_moves_the_player_but_never_spoils_a_jump);
  KIT_ADD (test_dashes_come_as_often_as_the_stat_says_in_both_views);
  KIT_ADD (test_damage_taken_spares_no_one_from_lava);
  KIT_ADD (test_a_magnet_draws_what_is_useful_near_and_in_sight);
  KIT_ADD (test_conditions_of_movement);
  KIT_ADD (test_conditions_of_health_and_coins);
  KIT_ADD (test_a_fight_is_an_enemy_nearby);
  KIT_ADD (test_counters);
  KIT_ADD (test_a_preview_is_what_taking_gives);
  KIT_ADD (test_two_weapons);
  KIT_ADD (test_a_build_goes_to_the_next_floor_and_is_one_players);
  KIT_ADD (test_a_combo_is_named_once_by_whichever_part_comes_last);
  KIT_ADD (test_a_floor_taken_out_alone_keeps_what_its_combos_name);
  KIT_ADD (test_bad_definitions_are_refused_with_their_place);
  return g_test_run ();
}
