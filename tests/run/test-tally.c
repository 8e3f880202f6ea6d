#include "kit.h"
#include "run/replay.h"

#define NAME(text) g_intern_static_string (text)
#define BEST(run, figure) ((run)->tally->best[CAVE_FIGURE_##figure])

/* Floors that are each the same. */
static CaveRun *
start_years (const char *rows, const char *definitions)
{
  CaveDungeon *dungeon = kit_sketch (rows, definitions);

  dungeon->endless = TRUE;
  return kit_start (dungeon);
}

static void
leave (CaveRun *run)
{
  for (int floor = run->floor; run->floor == floor && cave_run_status (run) == CAVE_RUN_PLAYING;)
    kit_hold (run, kit_move (1, 0), 1);
}

static void
walk_on (CaveRun *run, int floors)
{
  while (floors-- > 0)
    leave (run);
}

static void
dash (CaveRun *run)
{
  kit_hold (run, kit_press (-1, 0, CAVE_BUTTON_DASH), 2);
}

static void
fire (CaveRun *run)
{
  kit_hold (run, kit_fire (1, 0), 2);
}

static void
dawdle (CaveRun *run)
{
  kit_wait (run, CAVE_SWIFT_SECONDS * CAVE_TICK_RATE);
}

static void
paddle (CaveRun *run)
{
  kit_hold (run, kit_move (-1, 0), 30);
}

static void
buy (CaveRun *run)
{
  run->world->purse.coins = 1000;
  kit_hold (run, kit_move (0, 1), 5);
  kit_hold (run, kit_press (0, -1, CAVE_BUTTON_USE), 5);
}

static void
test_a_lapse_breaks_its_own_row_of_floors_and_no_other (void)
{
  static const struct
  {
    CaveFigure row;
    const char *rows;
    void (*lapse) (CaveRun *run);
  } lapses[] = {
    { CAVE_FIGURE_WALKED_FLOORS, "S..E", dash },     { CAVE_FIGURE_QUIET_FLOORS, "S..E", fire },
    { CAVE_FIGURE_SWIFT_FLOORS, "S..E", dawdle },    { CAVE_FIGURE_CLEAN_FLOORS, "~S..E", paddle },
    { CAVE_FIGURE_FRUGAL_FLOORS, "S..E|$###", buy },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lapses); i++)
    {
      g_autoptr (CaveRun) run = start_years (lapses[i].rows, NULL);

      walk_on (run, 2);
      lapses[i].lapse (run);
      walk_on (run, 4);

      for (guint j = 0; j < G_N_ELEMENTS (lapses); j++)
        g_assert_cmpint (run->tally->best[lapses[j].row], ==, i == j ? 3 : 6);
    }
}

static void
test_a_death_breaks_a_row_and_names_its_killer (void)
{
  g_autoptr (CaveRun) run = start_years ("!FS..E", NULL);

  walk_on (run, 1);
  while (run->tally->killer == NULL)
    kit_hold (run, kit_move (-1, 0), 1);

  walk_on (run, 3);
  g_assert_cmpint (BEST (run, SURE_FLOORS), ==, 2);
  g_assert_cmpstr (run->tally->killer, ==, "Lava");
}

static void
test_a_killer_is_known_by_its_title (void)
{
  g_autoptr (CaveRun) own = kit_start (kit_sketch ("SxE", KIT_X ("chaser", ", 'title': '<b>%s'")));
  g_autoptr (CaveRun) built_in = kit_start (kit_sketch ("ScE", NULL));

  kit_wait (own, 3600);
  kit_wait (built_in, 3600);
  g_assert_cmpstr (cave_killer_title (own->tally->killer), ==, "<b>%s");
  g_assert_cmpstr (cave_killer_title (built_in->tally->killer), ==, "Chaser");
  g_assert_false (cave_book_has (own->tally->book, CAVE_CHAPTER_ENEMIES, NAME ("x")));
  g_assert_true (cave_book_has (built_in->tally->book, CAVE_CHAPTER_ENEMIES, NAME ("chaser")));
}

static void
test_a_shot_ends_meekness (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_sketch ("SxE", KIT_X ("chaser", ", 'damage': 1, 'damage_per_depth': 0")));

  while (BEST (run, MEEK_BLOWS) < 3)
    kit_wait (run, 1);

  fire (run);
  g_assert_cmpint (run->tally->now[CAVE_FIGURE_MEEK_BLOWS], ==, 0);
  g_assert_cmpint (BEST (run, MEEK_BLOWS), ==, 3);
}

#define HARMLESS(kind, health)                                                                     \
  KIT_X (kind,                                                                                     \
         ", 'health': " health ", 'health_per_depth': 0, 'damage': 0, 'damage_per_depth': 0,"      \
         " 'speed': 0, 'speed_per_depth': 0")

static void
test_kills_count_together_only_within_a_second (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("ES.xxxxxxxx", HARMLESS ("chaser", "1")));

  kit_hold (run, kit_fire (1, 0), 300);
  g_assert_cmpint (cave_world_count_kills (run->world), ==, 8);
  g_assert_cmpint (BEST (run, KILLS_AT_ONCE), ==, 3);
}

static int
count_clean (CaveFigure figure, const char *definitions, gboolean gets_wet)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_with_battle (kit_sketch ("E#~S....x|.........", definitions), 3, 7));

  while (gets_wet && !cave_book_has (run->tally->book, CAVE_CHAPTER_ENEMIES, NAME ("rat-king")) &&
         run->tick < 120)
    kit_hold (run, kit_fire (1, 0), 1);

  if (gets_wet)
    paddle (run);

  kit_hold (run, kit_fire (1, 0), 900);
  g_assert_cmpint (cave_world_count_kills (run->world), >=, 1);
  return run->tally->best[figure];
}

static void
test_a_fight_is_clean_unless_it_hurt (void)
{
  static const char boss[] = "'enemy_kinds': {'x': {'based_on': 'dummy', 'health': 300, "
                             "'goals': ['chase'], 'speed': 0, 'phases': [{'below': 0.5}]}}";

  g_assert_cmpint (count_clean (CAVE_FIGURE_CLEAN_BATTLES, boss, FALSE), ==, 1);
  g_assert_cmpint (count_clean (CAVE_FIGURE_CLEAN_BATTLES, boss, TRUE), ==, 0);
  g_assert_cmpint (count_clean (CAVE_FIGURE_CLEAN_BOSSES, boss, FALSE), ==, 1);
  g_assert_cmpint (count_clean (CAVE_FIGURE_CLEAN_BOSSES, boss, TRUE), ==, 0);
}

static void
test_what_is_held_is_counted_and_met (void)
{
  static const char *const items[] = { "goat", "dormouse", "spray-cheese", "string-cheese" };
  CaveDungeon *dungeon =
    kit_sketch ("S.....ooE", "'endless': true, 'start': {'items': ['spray-cheese']}");
  g_autoptr (CaveRun) run = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    if (i != 2)
      cave_floor_add (dungeon->floors->pdata[0], CAVE_OBJECT_PICKUP, cave_cell (2 + (int) i, 1))
        ->item = NAME (items[i]);

  run = kit_start (dungeon);
  run->world->players.at[0].hero.health = 20;
  leave (run);

  g_assert_cmpint (BEST (run, COMPANIONS), ==, 2);
  g_assert_cmpint (BEST (run, BARGAINS), ==, 1);
  g_assert_cmpint (BEST (run, COMBOS), ==, 1);
  g_assert_cmpint (BEST (run, COINS), ==, 2);
  g_assert_cmpint (BEST (run, CLOSE_SHAVES), ==, 1);
  g_assert_cmpint (BEST (run, PLAIN_FLOORS), ==, 0);
  g_assert_true (cave_book_has (run->tally->book, CAVE_CHAPTER_ITEMS, NAME ("goat")));
  g_assert_true (cave_book_has (run->tally->book, CAVE_CHAPTER_COMBOS, NAME ("party streamers")));
  g_assert_false (cave_book_has (run->tally->book, CAVE_CHAPTER_ITEMS, NAME ("feta")));
}

static void
test_bells_cracks_and_batted_shots_are_counted (void)
{
  CaveDungeon *dungeon =
    kit_sketch ("E.S......x|..........", KIT_X ("gunner", ", 'speed': 0, 'speed_per_depth': 0"));
  g_autoptr (CaveRun) duel = kit_start_as (dungeon, "caver", "baguette");
  g_autoptr (CaveRun) run = NULL;

  kit_hold (duel, kit_fire (1, 0), 600);
  g_assert_cmpint (BEST (duel, REFLECTED), >, 0);

  dungeon = kit_sketch ("S.#.........|............|E...........", NULL);
  cave_floor_add (dungeon->floors->pdata[0], CAVE_OBJECT_CRACK, cave_cell (3, 1));
  cave_floor_add (dungeon->floors->pdata[0], CAVE_OBJECT_OFFER, cave_cell (7, 2))->stock =
    NAME ("cheeseboard");
  run = kit_start (dungeon);
  kit_hold (run, kit_fire (1, 0), 300);
  g_assert_cmpint (BEST (run, SECRETS), ==, 1);

  run->world->purse.coins = 1000;
  for (int i = 0; i < run->world->wares.count; i++)
    if (run->world->wares.at[i].is_bell)
      run->world->players.at[0].body.position = run->world->wares.at[i].position;

  for (int i = 0; i < 3; i++)
    {
      kit_wait (run, 5);
      kit_hold (run, kit_press (0, 0, CAVE_BUTTON_USE), 1);
    }

  g_assert_cmpint (BEST (run, REROLLS), ==, 3);
  g_assert_cmpint (run->tally->book->met[CAVE_CHAPTER_ITEMS]->count, >=, 6);
}

static void
test_a_replay_needs_no_tally_to_be_verified (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("ScE", NULL));
  g_autoptr (CaveReplay) replay = NULL;
  g_autoptr (CaveRun) verified = NULL;

  run->tally->daily = g_strdup ("2026-01-01");
  kit_wait (run, 3600);
  replay = cave_replay_new (run);
  verified = cave_replay_verify (replay, NULL);

  g_assert_cmpstr (replay->result->killer, ==, "Chaser");
  g_assert_nonnull (verified);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);

  KIT_ADD (test_a_lapse_breaks_its_own_row_of_floors_and_no_other);
  KIT_ADD (test_a_death_breaks_a_row_and_names_its_killer);
  KIT_ADD (test_a_killer_is_known_by_its_title);
  KIT_ADD (test_a_shot_ends_meekness);
  KIT_ADD (test_kills_count_together_only_within_a_second);
  KIT_ADD (test_a_fight_is_clean_unless_it_hurt);
  KIT_ADD (test_what_is_held_is_counted_and_met);
  KIT_ADD (test_bells_cracks_and_batted_shots_are_counted);
  KIT_ADD (test_a_replay_needs_no_tally_to_be_verified);

  return g_test_run ();
}
