/* What the bot takes, and how it fights with it. */
#include "analyze/report/playtest.h"
#include "builds.h"

#define A_SHOT_IN_THE_ARM "{'changes': [{'stat': 'damage', 'times': 1.1}]}"
#define OFFER_OF(a, b)                                                                             \
  "'loot_tables': {'stock': {'entries': [{'item': 'a'}, {'item': 'b'}]}}, "                        \
  "'items': {'a': " a ", 'b': " b "}"
#define WEAPONS                                                                                    \
  "'weapons': {'strong': {'damage': 100}, 'fair': {'damage': 50}, 'weak': {'damage': 5}}"

static CaveDungeon *
sketch (CaveView view, const char *rows, const char *definitions)
{
  return view == CAVE_VIEW_SIDE ? kit_side_sketch (rows, definitions)
                                : kit_sketch (rows, definitions);
}

static CaveObject *
add (CaveDungeon *dungeon, CaveObjectType type, int x, int y)
{
  return cave_floor_add (cave_dungeon_floor (dungeon, 1), type, cave_cell (x, y));
}

static CaveObject *
add_offer (CaveDungeon *dungeon, int x, int choices, int reroll_price)
{
  CaveObject *offer = add (dungeon, CAVE_OBJECT_OFFER, x, 1);

  offer->stock = g_intern_string ("stock");
  offer->choices = choices;
  offer->reroll_price = reroll_price;
  return offer;
}

/* Takes the dungeon, which every play must win. */
static CavePlaytest *
win (CaveDungeon *dungeon, CavePlan plan)
{
  CavePlaytest *playtest;

  plan.skill = &cave_skills[CAVE_SKILL_EXPERT];
  playtest = cave_playtest_new (dungeon, &plan, NULL);
  cave_record_free (dungeon);
  cave_playtest_run (playtest, 1, NULL);
  g_assert_cmpint (cave_playtest_get_report (playtest)->outcomes[CAVE_OUTCOME_WON], ==, plan.plays);
  return playtest;
}

static CaveFind
find (const CavePlaytest *playtest, const char *name)
{
  const GArray *finds = cave_playtest_get_report (playtest)->finds;

  for (guint i = 0; i < finds->len; i++)
    if (g_str_equal (g_array_index (finds, CaveFind, i).name, name))
      return g_array_index (finds, CaveFind, i);

  return (CaveFind){ 0 };
}

/* Plays until the floor ends or the time is up, and counts the events of a type. */
static int
count_in_play (CaveRun *run, int seconds, CaveEventType type)
{
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);
  int count = 0;

  while (run->tick < seconds * CAVE_TICK_RATE && cave_run_status (run) == CAVE_RUN_PLAYING)
    count += builds_count_events (run, cave_bot_decide (bot, run->world), 1, type);

  return count;
}

static void
test_it_goes_back_for_the_better_of_two_invented_items (void)
{
  static const char *const offers[] = {
    OFFER_OF ("{'changes': [{'stat': 'cooldown', 'times': 0.5}]}", A_SHOT_IN_THE_ARM),
    OFFER_OF ("{'changes': [{'stat': 'shots', 'add': 1}]}", A_SHOT_IN_THE_ARM),
    OFFER_OF ("{'triggers': [{'on': 'hit', 'do': 'explode', 'amount': 40}]}", A_SHOT_IN_THE_ARM),
    OFFER_OF ("{'triggers': [{'on': 'kill', 'do': 'heal', 'amount': 10}]}", A_SHOT_IN_THE_ARM),
    OFFER_OF ("{'companion': {'moves': 'hunt', 'damage': 90, 'every': 1}}", A_SHOT_IN_THE_ARM),
    OFFER_OF (A_SHOT_IN_THE_ARM, "{'changes': [{'stat': 'damage', 'times': 2},"
                                 " {'stat': 'damage_taken', 'times': 4}]}"),
    OFFER_OF ("{'changes': [{'stat': 'max_health', 'add': 40}]}",
              "{'triggers': [{'on': 'new-floor', 'chance': 0.1, 'do': 'heal', 'amount': 9}]}"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (offers); i++)
    for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
      {
        CaveDungeon *dungeon = sketch (view, "......................S.E", offers[i]);
        g_autoptr (CavePlaytest) playtest = NULL;

        g_test_message ("%s in view %d", offers[i], view);
        add_offer (dungeon, 4, 2, 0);
        playtest = win (dungeon, (CavePlan){ .plays = 4 });
        g_assert_cmpint (find (playtest, "a").taken, ==, 4);
        g_assert_cmpint (find (playtest, "a").wins, ==, 4);
        g_assert_cmpint (find (playtest, "b").offered, ==, 4);
        g_assert_cmpint (find (playtest, "b").taken, ==, 0);
        g_assert_cmpint (cave_playtest_get_report (playtest)->builds, ==, 1);
      }
}

static void
test_between_equals_each_run_has_its_own_taste (void)
{
  CaveDungeon *dungeon =
    kit_sketch ("S.........E", OFFER_OF (A_SHOT_IN_THE_ARM, A_SHOT_IN_THE_ARM));
  g_autoptr (CavePlaytest) playtest = NULL;

  add_offer (dungeon, 5, 2, 0);
  playtest = win (dungeon, (CavePlan){ .plays = 30 });
  g_assert_cmpint (find (playtest, "a").taken, >=, 8);
  g_assert_cmpint (find (playtest, "b").taken, >=, 8);
  g_assert_cmpint (cave_playtest_get_report (playtest)->builds, ==, 2);
}

static void
test_it_pays_to_reroll_a_poor_offer_and_never_a_good_one (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      CaveDungeon *dungeon =
        sketch (view, "S.C..................E",
                OFFER_OF ("{'changes': [{'stat': 'damage', 'times': 3}]}", A_SHOT_IN_THE_ARM));
      g_autoptr (CavePlaytest) playtest = NULL;
      const CaveFloorReport *floor;

      add_offer (dungeon, 15, 1, 10);
      playtest = win (dungeon, (CavePlan){ .plays = 10 });
      floor = &g_array_index (cave_playtest_get_report (playtest)->floors, CaveFloorReport, 0);
      g_assert_cmpint (find (playtest, "a").offered, ==, 10);
      g_assert_cmpint (find (playtest, "a").taken, ==, 10);
      g_assert_cmpint (find (playtest, "b").offered, >, 0);
      kit_assert_near (floor->mean.spent, find (playtest, "b").offered);
      kit_assert_near (floor->mean.earned, 50);
    }
}

static void
test_it_buys_the_better_item_and_leaves_what_harms (void)
{
  CaveDungeon *dungeon =
    kit_sketch ("SC..........E", "'items': {'poor': " A_SHOT_IN_THE_ARM ", "
                                 "'rich': {'changes': [{'stat': 'damage', 'times': 2}]}, "
                                 "'bad': {'changes': [{'stat': 'damage', 'times': 0.5}]}}");
  static const char *const names[] = { "bad", "poor", "rich" };
  g_autoptr (CavePlaytest) playtest = NULL;

  for (int i = 0; i < 3; i++)
    {
      CaveObject *stand = add (dungeon, CAVE_OBJECT_STAND, 4 + 3 * i, 1);

      stand->item = g_intern_string (names[i]);
      stand->price = i > 0 ? 40 : 0;
    }

  playtest = win (dungeon, (CavePlan){ .plays = 4 });
  g_assert_cmpint (find (playtest, "rich").taken, ==, 4);
  g_assert_cmpint (find (playtest, "poor").taken + find (playtest, "bad").taken, ==, 0);
}

static void
test_it_takes_a_better_weapon_from_a_rack_unless_one_was_asked_for (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    for (int keeps = FALSE; keeps <= TRUE; keeps++)
      {
        CaveDungeon *dungeon = sketch (view, "S..........E", WEAPONS);
        g_autoptr (CavePlaytest) playtest = NULL;

        add (dungeon, CAVE_OBJECT_RACK, 4, 1)->weapon = g_intern_string ("weak");
        add (dungeon, CAVE_OBJECT_RACK, 8, 1)->weapon = g_intern_string ("strong");
        playtest = win (dungeon, (CavePlan){ .plays = 3, .keeps_weapon = keeps });
        g_assert_cmpint (find (playtest, "strong").taken, ==, keeps ? 0 : 3);
        g_assert_cmpint (find (playtest, "weak").taken + find (playtest, "launcher").taken, ==, 0);
      }
}

static void
test_of_three_weapons_it_keeps_the_best_two (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      CaveDungeon *dungeon = sketch (view, "S.........................E", WEAPONS);
      g_autoptr (CaveRun) run = NULL;

      for (int i = 0; i < 2; i++)
        {
          CaveObject *stand = add (dungeon, CAVE_OBJECT_STAND, 4 + 16 * i, 1);

          stand->weapon = g_intern_string (i == 0 ? "fair" : "strong");
          stand->price = 0;
        }

      run = kit_start (dungeon);
      count_in_play (run, 60, CAVE_EVENT_WEAPON_TAKEN);
      g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
      g_assert_cmpstr (builds_player (run)->hero.weapon, ==, "strong");
      g_assert_cmpstr (builds_player (run)->hero.spare_weapon, ==, "fair");
    }
}

static void
test_it_changes_to_the_weapon_that_reaches (void)
{
  CaveDungeon *dungeon = kit_sketch (
    "S....E..!!!!!!x",
    KIT_X ("dummy", "") ", 'weapons': {'club': {'based_on': 'baguette', 'damage': 900}}");
  CaveObject *stand = add (dungeon, CAVE_OBJECT_STAND, 3, 1);
  g_autoptr (CaveRun) run = NULL;

  stand->weapon = g_intern_string ("club");
  stand->price = 0;
  cave_dungeon_floor (dungeon, 1)->exit_kills = 1;
  run = kit_start (dungeon);
  g_assert_cmpint (count_in_play (run, 60, CAVE_EVENT_WEAPON_SWAPPED), >, 0);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
}

static CaveDungeon *
sketch_fight (CaveView view)
{
  CaveDungeon *dungeon = sketch (view,
                                 "......................|......................|"
                                 "......................|S.........c.c.c..x...E",
                                 KIT_X ("gunner", ""));

  cave_dungeon_floor (dungeon, 1)->exit_kills = 1;
  return dungeon;
}

static void
test_it_wins_with_each_weapon_in_both_views (void)
{
  const GPtrArray *weapons = cave_catalogue_built_in ()->weapons;

  for (guint i = 0; i < weapons->len; i++)
    for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
      {
        g_test_message ("%s in view %d", cave_map_key (weapons->pdata[i]), view);
        cave_playtest_unref (
          win (sketch_fight (view),
               (CavePlan){ .plays = 3, .weapon = cave_map_key (weapons->pdata[i]) }));
      }
}

static void
test_it_wins_as_each_character_and_uses_its_ability (void)
{
  const GPtrArray *characters = cave_catalogue_built_in ()->characters;

  for (guint i = 0; i < characters->len; i++)
    for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
      {
        const char *name = cave_map_key (characters->pdata[i]);
        CaveDungeon *dungeon = sketch_fight (view);
        g_autoptr (CaveRun) run = NULL;

        g_test_message ("%s in view %d", name, view);
        cave_dungeon_floor (dungeon, 1)->depth = 8;
        run = kit_start_as (dungeon, name, NULL);
        g_assert_cmpint (count_in_play (run, 60, CAVE_EVENT_ABILITY_USED), >, 0);
        g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
      }
}

static void
test_it_keeps_an_invented_ability_until_it_is_of_use (void)
{
  for (int health = 100; health > 0; health -= 60)
    {
      g_autoptr (CaveRun) run = kit_start_as (
        kit_sketch ("S.........E",
                    BUILDS_IT ("'triggers': [{'on': 'ability', 'do': 'heal', 'amount': "
                               "30}]") ", 'characters': {'medic': {'ability': 'it'}}"),
        g_intern_string ("medic"), NULL);

      builds_player (run)->hero.health = health;
      g_assert_cmpint (count_in_play (run, 10, CAVE_EVENT_ABILITY_USED), ==, health < 100);
    }
}

static void
test_it_dashes_at_enemies_when_that_hurts_them (void)
{
  int dashes[2];

  for (int holds = FALSE; holds <= TRUE; holds++)
    {
      CaveDungeon *dungeon =
        kit_sketch ("..........|..........|S..x.....E|..........|..........",
                    KIT_X ("dummy", ", 'health': 100000") ", " BUILDS_IT (
                      "'triggers': [{'on': 'dash', 'do': 'explode', 'amount': 200, 'radius': 5}]"));
      g_autoptr (CaveRun) run = NULL;

      cave_dungeon_floor (dungeon, 1)->exit_kills = 1;
      run = builds_start (dungeon, holds ? "it" : "");
      dashes[holds] = count_in_play (run, 10, CAVE_EVENT_DASHED);
    }

  g_assert_cmpint (dashes[FALSE], ==, 0);
  g_assert_cmpint (dashes[TRUE], >, 3);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_it_goes_back_for_the_better_of_two_invented_items);
  KIT_ADD (test_between_equals_each_run_has_its_own_taste);
  KIT_ADD (test_it_pays_to_reroll_a_poor_offer_and_never_a_good_one);
  KIT_ADD (test_it_buys_the_better_item_and_leaves_what_harms);
  KIT_ADD (test_it_takes_a_better_weapon_from_a_rack_unless_one_was_asked_for);
  KIT_ADD (test_of_three_weapons_it_keeps_the_best_two);
  KIT_ADD (test_it_changes_to_the_weapon_that_reaches);
  KIT_ADD (test_it_wins_with_each_weapon_in_both_views);
  KIT_ADD (test_it_wins_as_each_character_and_uses_its_ability);
  KIT_ADD (test_it_keeps_an_invented_ability_until_it_is_of_use);
  KIT_ADD (test_it_dashes_at_enemies_when_that_hurts_them);
  return g_test_run ();
}
