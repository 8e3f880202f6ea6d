/* Offers, and the other ways in which items and weapons are chosen, sold and dropped. */
#include "analyze/check.h"
#include "dungeon/odds.h"
#include "generate/generate.h"
#include "kit.h"
#include "sim/builds.h"
#include "sim/wares.h"

#define HELD(name, tag)                                                                            \
  "'" name "': {'tags': ['" tag "'], 'changes': [{'stat': 'damage', 'add': 1}]}"
#define ITEMS                                                                                      \
  "'items': {" HELD ("a", "x") "," HELD ("b", "x") "," HELD ("c", "y") "," HELD (                  \
    "d", "y") "," HELD ("e",                                                                       \
                        "y") "," HELD ("f",                                                        \
                                       "y") "," HELD ("pact",                                      \
                                                      "bargain") ","                               \
                                                                 "'coupon': {'changes': "          \
                                                                 "[{'stat': 'prices', 'times': "   \
                                                                 "0.5}]}, 'purse': {'based_on': "  \
                                                                 "'coin', 'amount': 35}}, "
#define STOCK(entries) ITEMS "'loot_tables': {'t': {'entries': [" entries "]}}"
#define SIX STOCK ("{'tag': 'x', 'weight': 2}, {'tag': 'y', 'weight': 4}")
#define WITH(items) ", 'start': {'items': [" items "]}"
#define HALL "...........|S....$....E|...........|..........."

/* Each stand of the sketch becomes an offer from the table "t". */
static CaveDungeon *
with_offers (CaveDungeon *dungeon)
{
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveObject *stand;

  while ((stand = cave_floor_find (floor, CAVE_OBJECT_STAND)) != NULL)
    {
      cave_floor_add (floor, CAVE_OBJECT_OFFER, stand->cell)->stock = g_intern_string ("t");
      g_ptr_array_remove (floor->objects, stand);
    }

  return dungeon;
}

static CaveRun *
start (const char *rows, const char *definitions)
{
  CaveRun *run = kit_start (with_offers (kit_sketch (rows, definitions)));

  kit_wait (run, 1);
  return run;
}

static CaveWare *
ware (const CaveRun *run, int index)
{
  g_assert_cmpint (index, <, run->world->wares.count);
  return &run->world->wares.at[index];
}

static const CaveHero *
hero (const CaveRun *run)
{
  return &run->world->players.at[0].hero;
}

static void
use_at (CaveRun *run, CaveVec place)
{
  run->world->players.at[0].body.position = place;
  kit_wait (run, 1);
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_USE), 5);
}

static int
count_shown (const CaveRun *run, const char *name)
{
  int count = 0;

  for (int i = 0; i < run->world->wares.count; i++)
    count += g_strcmp0 (ware (run, i)->item_name, name) == 0 ||
             g_strcmp0 (ware (run, i)->weapon_name, name) == 0;

  return count;
}

static void
test_use_takes_the_nearest_and_the_rest_go (void)
{
  g_autoptr (CaveRun) run = start (HALL, SIX);
  const char *last = ware (run, 2)->item_name;

  for (int i = 0; i < 3; i++)
    {
      kit_assert_near (ware (run, i)->position.x, 4.5 + 2 * i);
      g_assert_cmpint (count_shown (run, ware (run, i)->item_name), ==, 1);
    }

  use_at (run, cave_vec (7.7, 2.5));
  use_at (run, ware (run, 0)->position);
  g_assert_cmpint (hero (run)->build.items.count, ==, 1);
  g_assert_cmpint (cave_hero_count_item (hero (run), last), ==, 1);
  for (int i = 0; i < 4; i++)
    g_assert_false (cave_ware_is_usable (run->world, ware (run, i)));
}

static void
test_nothing_useless_is_offered_and_nothing_rare_is_missed (void)
{
  g_autoptr (CaveRun) run =
    start (HALL, STOCK ("{'item': 'heal', 'weight': 9999}, {'weapon': 'launcher', 'weight': 9999},"
                        "{'item': 'a', 'weight': 9999}, {'weapon': 'wheel', 'weight': 0.001}"));

  g_assert_cmpint (count_shown (run, "a"), ==, 1);
  g_assert_cmpint (count_shown (run, "wheel"), ==, 1);
  g_assert_false (cave_ware_is_usable (run->world, ware (run, 2)));
  g_assert_cmpint (cave_ware_refusal (run->world, run->world->players.at, ware (run, 3)), ==,
                   CAVE_REFUSAL_USELESS);
}

static void
test_offers_lean_towards_held_tags (void)
{
  g_autoptr (CaveDungeon) dungeon = with_offers (kit_sketch (HALL, SIX WITH ("'a'")));
  int alike = 0, unlike = 0, same = 0;

  for (guint64 seed = 0; seed < 600; seed++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, seed, 1, NULL);

      kit_wait (run, 1);
      same += g_str_equal (ware (run, 0)->item_name, "a");
      alike += g_str_equal (ware (run, 0)->item_name, "b");
      unlike += g_str_equal (ware (run, 0)->item_name, "c");
    }

  /* The weights are 0.5, 2 and four of 1. */
  g_assert_cmpfloat_with_epsilon (same, 46, 20);
  g_assert_cmpfloat_with_epsilon (alike, 185, 35);
  g_assert_cmpfloat_with_epsilon (unlike, 92, 28);
}

static void
test_the_bell_rerolls_at_a_rising_price (void)
{
  g_autoptr (CaveRun) run = start (HALL, SIX WITH ("'purse'"));
  g_autoptr (CaveRun) loaded = NULL;
  const char *before[] = { ware (run, 0)->item_name, ware (run, 1)->item_name,
                           ware (run, 2)->item_name };

  use_at (run, ware (run, 3)->position);
  g_assert_cmpint (run->world->purse.coins, ==, 25);
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (count_shown (run, before[i]), ==, 0);

  loaded = kit_save_and_load (run);
  for (int i = 0; i < 2; i++)
    {
      use_at (run, ware (run, 3)->position);
      use_at (loaded, ware (run, 3)->position);
    }

  g_assert_cmpint (run->world->purse.coins, ==, 5);
  g_assert_cmpint (cave_ware_refusal (run->world, run->world->players.at, ware (run, 3)), ==,
                   CAVE_REFUSAL_COINS);
  g_assert_cmphex (cave_run_hash (loaded), ==, cave_run_hash (run));
}

static void
test_an_offer_waits_for_its_player_and_its_battle (void)
{
  g_autoptr (CaveRun) far = start ("S...........$....E", SIX);
  g_autoptr (CaveRun) fight =
    kit_start (kit_with_battle (with_offers (kit_sketch ("S..$.....c.E", SIX)), 1, 12));

  g_assert_false (cave_ware_is_usable (far->world, ware (far, 0)));
  kit_hold (far, kit_move (1, 0), 70);
  g_assert_true (cave_ware_is_usable (far->world, ware (far, 0)));

  kit_wait (fight, 10);
  g_assert_false (cave_ware_is_usable (fight->world, ware (fight, 0)));
  kit_hold (fight, kit_fire (1, 0), 300);
  g_assert_true (cave_ware_is_usable (fight->world, ware (fight, 0)));
}

static void
assert_each_can_be_used (CaveRun *run, CaveArea within)
{
  CavePlayer *player = run->world->players.at;

  for (int i = 0; i < 4; i++)
    {
      CaveVec place = ware (run, i)->position;

      g_assert_true (cave_area_contains (within, cave_cell_at (place)));
      g_assert_cmpint (cave_grid_get (run->world->terrain, cave_cell_at (place)), ==,
                       CAVE_TILE_OPEN);
      player->body.position = place;
      g_assert_true (cave_player_find_ware (run->world, player) == ware (run, i));
    }
}

static void
test_wares_can_be_reached_in_a_cramped_place (void)
{
  g_autoptr (CaveRun) shaft = start ("..#S#..|..#.#..|..#$#..|..#.#..|..#.#.E", SIX);
  g_autoptr (CaveRun) closet = start ("...#S$L...E", SIX);
  g_autoptr (CaveRun) island = start ("..!!!...|S.!$.!..|..!..!.E|..!!!!..", SIX);
  g_autoptr (CaveRun) ledge = kit_start (
    with_offers (kit_side_sketch ("...........|....S$.....|....###...E|!!!!###!!!#", SIX)));

  kit_wait (ledge, 1);
  assert_each_can_be_used (shaft, (CaveArea){ 4, 1, 1, 5 });
  assert_each_can_be_used (closet, (CaveArea){ 5, 1, 2, 1 });
  assert_each_can_be_used (island, (CaveArea){ 4, 2, 2, 2 });
  assert_each_can_be_used (ledge, (CaveArea){ 5, 2, 3, 1 });
}

static CaveRun *
open_chest (CaveDungeon *dungeon)
{
  CaveRun *run;

  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_CHEST)->loot =
    g_intern_string ("t");
  run = kit_start (dungeon);
  kit_hold (run, kit_press (1, 0, CAVE_BUTTON_USE), 50);
  return run;
}

static void
test_weapons_and_bargains_are_taken_only_on_purpose (void)
{
  g_autoptr (CaveRun) armed =
    open_chest (kit_sketch ("SC.........E", STOCK ("{'weapon': 'wheel'}")));
  g_autoptr (CaveRun) bound =
    open_chest (kit_side_sketch ("............|SC.........E", STOCK ("{'item': 'pact'}")));
  g_autoptr (CaveRun) plain = open_chest (kit_sketch ("SC.........E", STOCK ("{'item': 'a'}")));
  g_autoptr (CaveRun) loaded = kit_save_and_load (armed);

  g_assert_cmpint (hero (plain)->build.items.count, ==, 1);
  g_assert_cmpint (hero (bound)->build.items.count, ==, 0);
  g_assert_cmpstr (hero (loaded)->weapon, ==, "launcher");

  use_at (bound, ware (bound, 0)->position);
  use_at (loaded, ware (loaded, 0)->position);
  g_assert_cmpint (hero (bound)->build.items.count, ==, 1);
  g_assert_cmpstr (hero (loaded)->weapon, ==, "wheel");
  g_assert_cmpstr (hero (loaded)->spare_weapon, ==, "launcher");
  g_assert_cmpint (loaded->world->wares.count, ==, 0);
}

static void
test_a_flood_of_weapons_stays_in_its_pool (void)
{
  g_autoptr (CaveRun) run =
    open_chest (kit_sketch ("SC.........E", STOCK ("{'weapon': 'wheel', 'count': 99}")));
  g_autoptr (CaveRun) loaded = kit_save_and_load (run);

  g_assert_cmpint (run->world->wares.count, ==, run->world->wares.capacity);
  g_assert_cmphex (cave_run_hash (loaded), ==, cave_run_hash (run));
}

static void
test_stands_sell_weapons_at_the_players_prices (void)
{
  CaveDungeon *dungeon = kit_sketch (
    "S.$...$....E", STOCK ("{'weapon': 'wheel'}, {'weapon': 'grater'}") WITH ("'coupon'"));
  const GPtrArray *objects = cave_dungeon_floor (dungeon, 1)->objects;
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveRun) loaded = NULL;
  const char *first;

  for (guint i = 0; i < objects->len; i++)
    if (((CaveObject *) objects->pdata[i])->type == CAVE_OBJECT_STAND)
      ((CaveObject *) objects->pdata[i])->stock = g_intern_string ("t");

  run = kit_start (dungeon);
  run->world->purse.coins = 160;
  loaded = kit_save_and_load (run);
  first = loaded->world->props.at[0].holds;
  use_at (loaded, cave_vec (3.5, 1.5));
  use_at (loaded, cave_vec (7.5, 1.5));

  g_assert_cmpint (loaded->world->purse.coins, ==, 10);
  g_assert_cmpstr (hero (loaded)->weapon, ==, loaded->world->props.at[1].holds);
  g_assert_cmpstr (ware (loaded, 0)->weapon_name, ==, first);
}

static void
test_the_odds_of_tags_and_weapons_are_true (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("SE", STOCK ("{'tag': 'x', 'count': 2}, {'weapon': 'wheel'}"));
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  int n_measured;
  g_autoptr (GArray) odds =
    cave_odds_new (catalogue, g_intern_string ("t"), 1, 20000, 1, &n_measured);
  const CaveOdds *rows = &g_array_index (odds, CaveOdds, 0);

  g_assert_cmpuint (odds->len, ==, 3);
  kit_assert_near (rows[0].chance, 0.375);
  kit_assert_near (rows[2].chance, 0.5);
  g_assert_true (rows[2].is_weapon);
  for (guint i = 0; i < odds->len; i++)
    {
      g_assert_cmpfloat_with_epsilon (rows[i].rolled / 20000.0, rows[i].chance, 0.015);
      g_assert_cmpfloat_with_epsilon ((double) rows[i].dropped / 20000, rows[i].expected, 0.02);
    }
}

static guint
count_problems (const char *rows, const char *definitions)
{
  g_autoptr (CaveDungeon) dungeon = with_offers (kit_sketch (rows, definitions));
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);

  return problems->len;
}

static void
test_the_check_counts_on_one_ware (void)
{
  g_assert_cmpuint (
    count_problems ("S...$....L.E", STOCK ("{'item': 'key', 'count': 2}, {'tag': 'x'}")), ==, 0);
  g_assert_cmpuint (
    count_problems ("S...$....L.L.E", STOCK ("{'item': 'key', 'count': 2}, {'tag': 'x'}")), ==, 1);
}

static void
test_a_generators_offer_moves_nothing (void)
{
  static const char *const types[] = { "'cave', 'enemies': 9", "'rooms'", "'arena'", "'ledges'" };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autofree char *members =
        g_strdup_printf ("'floors': [{'generator': {'type': %s, 'offer': 'upgrades'}}]", types[i]);
      g_autoptr (CaveDungeon) dungeon = kit_dungeon (members);
      g_autoptr (CaveDungeon) plain = cave_record_copy (dungeon);

      cave_dungeon_floor (plain, 1)->generator->offer = NULL;
      for (guint64 seed = 0; seed < KIT_ROUNDS (100); seed++)
        {
          g_autoptr (CaveFloor) with =
            cave_generate_floor (dungeon, cave_catalogue_built_in (), 1, seed, NULL);
          g_autoptr (CaveFloor) without =
            cave_generate_floor (plain, cave_catalogue_built_in (), 1, seed, NULL);

          g_assert_true (
            g_ptr_array_remove (with->objects, cave_floor_find (with, CAVE_OBJECT_OFFER)));
          g_assert_cmphex (cave_record_hash (with), ==, cave_record_hash (without));
        }
    }
}

static int
count_offers (const char *name, int floors)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  int count = 0;

  for (int number = 1; number <= floors; number++)
    {
      g_autoptr (CaveFloor) floor = cave_generate_floor (dungeon, catalogue, number, 1, NULL);

      count += cave_floor_count (floor, CAVE_OBJECT_OFFER);
    }

  return count;
}

static void
test_the_shipped_dungeons_have_their_offers (void)
{
  g_assert_cmpint (count_offers ("endless-cave", 30), ==, 30);
  g_assert_cmpint (count_offers ("expedition", 16), >=, 10);
  g_assert_cmpint (count_offers ("expedition", 16), <=, 14);
  g_assert_cmpint (count_offers ("vault", 1), >, 0);
  g_assert_cmpint (count_offers ("abyss", 8), >, 0);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_use_takes_the_nearest_and_the_rest_go);
  KIT_ADD (test_nothing_useless_is_offered_and_nothing_rare_is_missed);
  KIT_ADD (test_offers_lean_towards_held_tags);
  KIT_ADD (test_the_bell_rerolls_at_a_rising_price);
  KIT_ADD (test_an_offer_waits_for_its_player_and_its_battle);
  KIT_ADD (test_wares_can_be_reached_in_a_cramped_place);
  KIT_ADD (test_weapons_and_bargains_are_taken_only_on_purpose);
  KIT_ADD (test_a_flood_of_weapons_stays_in_its_pool);
  KIT_ADD (test_stands_sell_weapons_at_the_players_prices);
  KIT_ADD (test_the_odds_of_tags_and_weapons_are_true);
  KIT_ADD (test_the_check_counts_on_one_ware);
  KIT_ADD (test_a_generators_offer_moves_nothing);
  KIT_ADD (test_the_shipped_dungeons_have_their_offers);
  return g_test_run ();
}
