/* What a card's proof must and must not be taken for. */
#include "kit.h"
#include "run/cards/card.h"
#include "run/cards/medal.h"
#include "run/company.h"
#include "run/recording.h"
#include "run/run-private.h"
#include "run/slots/career.h"
#include "run/slots/shelf.h"

static CaveRun *
start (const CaveDungeon *dungeon, int floor)
{
  return cave_run_new (dungeon, 7, floor, NULL);
}

static CaveRun *
walk (CaveRun *run)
{
  kit_hold (run, kit_move (1, 0), 1200);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  return run;
}

/* Takes the run. */
static CaveWin *
claim (CaveRun *taken)
{
  g_autoptr (CaveRun) run = taken;
  g_autoptr (CaveReplay) replay = cave_replay_new (run);

  return cave_win_new (replay);
}

/* Both take the win. */
static CaveReplay *
assert_holds (CaveWin *taken, const CaveDungeon *dungeon)
{
  g_autoptr (CaveWin) win = taken;
  g_autoptr (GBytes) text = cave_record_serialize (win);
  g_autoptr (GError) error = NULL;
  CaveReplay *proof = cave_win_check_text (text, dungeon, &error);

  g_assert_no_error (error);
  return proof;
}

static void
assert_fails (CaveWin *taken, const CaveDungeon *dungeon, const char *reason)
{
  g_autoptr (CaveWin) win = taken;
  g_autoptr (GError) error = NULL;

  g_assert_null (cave_win_check (win, dungeon, &error));
  g_assert_error (error, CAVE_ERROR, CAVE_ERROR_MISMATCH);
  kit_assert_contains (error->message, reason);
}

static void
test_it_shows_its_assists_and_is_raced_for_a_medal (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S..........E", NULL);
  CaveRun *run = start (dungeon, 1);
  g_autoptr (CaveReplay) proof = NULL;
  g_autoptr (CaveRun) race = NULL;
  g_autoptr (CaveRun) resumed = NULL;
  int ticks;

  kit_hold (run, (CaveCommand){ .assists.mercy = 50 }, 1);
  ticks = walk (run)->tick;
  proof = assert_holds (claim (run), dungeon);
  g_assert_cmpint (proof->result->ticks, ==, ticks);
  g_assert_cmpint (proof->result->assists.mercy, ==, 50);

  race = cave_replay_start_race (proof, NULL);
  resumed = kit_save_and_load (race);
  g_assert_cmpint (resumed->tally->author_ticks, ==, ticks);
}

static void
test_another_dungeon_will_not_do (void)
{
  g_autoptr (CaveDungeon) easy = kit_sketch ("S...E", NULL);
  g_autoptr (CaveDungeon) hard = kit_sketch ("S.#.E", NULL);
  CaveWin *forged = claim (walk (start (easy, 1)));

  assert_fails (cave_record_copy (forged), hard, "another dungeon");
  forged->dungeon_id = cave_dungeon_id (hard);
  assert_fails (forged, hard, "does not play out");
}

static void
test_it_goes_from_the_start_to_a_win (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S...E", NULL);
  CaveRun *idle;
  CaveWin *forged;

  kit_add_floor (dungeon, "S..E");
  forged = claim (walk (start (dungeon, 2)));
  assert_fails (cave_record_copy (forged), dungeon, "start");
  forged->recording->first_floor = 1;
  assert_fails (forged, dungeon, "does not play out");

  idle = start (dungeon, 1);
  kit_wait (idle, 90);
  assert_fails (claim (idle), dungeon, "does not end in a win");
}

static void
test_it_brings_no_definitions_of_its_own (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.....c....E", NULL);
  g_autoptr (CaveRun) honest = start (dungeon, 1);
  CaveDungeon *eased;
  CaveWin *forged;

  cave_run_set_terms (honest, &(CaveTerms){ 1 });
  eased = cave_record_copy (honest->dungeon);
  eased->carried->ripeness->enemy_health = 2;
  assert_fails (claim (walk (cave_run_new_as_carried (eased, 7, 1, NULL))), dungeon,
                "does not play out");

  forged = claim (walk (g_steal_pointer (&honest)));
  cave_replay_free (assert_holds (cave_record_copy (forged), dungeon));
  forged->withheld->at[0] = g_intern_string ("coin");
  assert_fails (forged, dungeon, "does not play out");
}

/* A new player's tables lack the items that feats open, so the same seed offers others. */
static void
test_it_keeps_the_terms_of_a_new_player (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.$$$$$$$$E", NULL);
  g_autoptr (CaveCareer) career = cave_career_load (1);
  CaveTerms terms = cave_progress_terms (career->progress, 2);
  const GPtrArray *objects = cave_dungeon_floor (dungeon, 1)->objects;
  CaveWin *win;
  CaveRun *run;

  for (guint i = 0; i < objects->len; i++)
    if (((CaveObject *) objects->pdata[i])->type == CAVE_OBJECT_STAND)
      ((CaveObject *) objects->pdata[i])->stock = g_intern_string ("cheeseboard");

  run = start (dungeon, 1);
  cave_run_set_terms (run, &terms);
  cave_run_equip (run, 0, g_intern_string ("monk"), g_intern_string ("wheel"));
  win = claim (walk (run));
  cave_replay_free (assert_holds (cave_record_copy (win), dungeon));

  g_clear_pointer (&win->withheld, g_free);
  assert_fails (win, dungeon, "does not play out");
}

static void
test_an_endless_dungeon_is_won_at_its_ending (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.E", NULL);
  g_autoptr (CaveReplay) proof = NULL;
  CaveRun *run;
  int ending;

  dungeon->endless = TRUE;
  run = walk (start (dungeon, 1));
  ending = run->tick;
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_GO_ON), 100);
  g_assert_cmpint (run->tick, ==, ending + 100);

  proof = assert_holds (claim (run), dungeon);
  g_assert_cmpint (proof->result->ticks, ==, ending);
}

static void
test_it_counts_its_retries (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S...E", NULL);
  g_autoptr (CaveReplay) proof = NULL;
  CaveRun *run;

  cave_dungeon_floor (dungeon, 1)->reroll_on_load = TRUE;
  run = start (dungeon, 1);
  kit_wait (run, 5);
  cave_run_reroll (run);
  cave_run_reroll (run);
  proof = assert_holds (claim (walk (run)), dungeon);
  g_assert_cmpint (cave_replay_count_retries (proof), ==, 2);
  cave_replay_free (assert_holds (cave_win_new (proof), dungeon));
}

static void
test_hours_cannot_be_claimed_for_nothing (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S...E", NULL);
  CaveWin *forged = claim (start (dungeon, 1));

  forged->recording->last_tick = 3600 * CAVE_TICK_RATE;
  assert_fails (cave_record_copy (forged), dungeon, "does not play out");
  forged->recording->last_tick = CAVE_LONGEST_RECORDING;
  assert_fails (forged, dungeon, "hours");
}

static void
test_a_playtest_outlives_a_renaming_but_no_other_edit (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S...E", NULL);
  g_autoptr (GPtrArray) wins = cave_wins_new ();
  g_autoptr (CaveRun) quick = walk (start (dungeon, 1));
  g_autoptr (CaveRun) slow = start (dungeon, 1);
  g_autoptr (CaveReplay) proof = NULL;

  kit_wait (slow, 30);
  cave_wins_add (wins, slow);
  g_assert_null (cave_wins_find (wins, dungeon));
  cave_wins_add (wins, walk (slow));
  cave_wins_add (wins, quick);
  cave_wins_add (wins, slow);

  cave_dungeon_set_name (dungeon, "Named Last");
  proof = assert_holds (cave_wins_find (wins, dungeon), dungeon);
  g_assert_cmpint (proof->result->ticks, ==, quick->tick);

  dungeon->difficulty = 2;
  g_assert_null (cave_wins_find (wins, dungeon));
}

static void
test_the_best_win_of_any_slot_is_found (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S....E", NULL);
  g_autoptr (CaveRun) quick = walk (start (dungeon, 1));
  g_autoptr (CaveRun) slow = start (dungeon, 1);
  g_autoptr (CaveReplay) proof = NULL;

  g_assert_null (cave_card_find_proof (dungeon, NULL));
  kit_wait (slow, 30);
  g_assert_true (cave_shelf_keep (1, walk (slow), NULL));
  g_assert_true (cave_shelf_keep (3, quick, NULL));
  proof = cave_card_find_proof (dungeon, NULL);
  g_assert_cmpint (proof->result->ticks, ==, quick->tick);

  dungeon->difficulty = 2;
  g_assert_null (cave_card_find_proof (dungeon, NULL));
}

static void
test_medals_go_by_the_seconds_that_show (void)
{
  static const int last_seconds[] = { 100, 125, 175 };
  int author = 100 * CAVE_TICK_RATE + 7;

  for (CaveMedal medal = CAVE_MEDAL_GOLD; medal != CAVE_MEDAL_NONE; medal++)
    {
      int next_second = (last_seconds[medal] + 1) * CAVE_TICK_RATE;

      g_assert_cmpint (cave_medal_for (next_second - 1, author), ==, medal);
      g_assert_cmpint (cave_medal_for (next_second, author), ==, medal + 1);
      g_assert_cmpint (cave_medal_for (CAVE_TICK_RATE * (int) medal, 20), ==, medal);
    }
}

/* The second joins after so many ticks, and stands still. */
static CaveRun *
walk_as_pair (const CaveDungeon *dungeon, int ticks_alone)
{
  CaveRun *run = start (dungeon, 1);
  CaveCommand commands[CAVE_MOST_PLAYERS] = { kit_move (1, 0) };

  kit_wait (run, ticks_alone);
  cave_run_join (run, g_intern_static_string ("wader"), NULL);
  for (int i = 0; i < 600; i++)
    cave_run_step (run, commands);

  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  return run;
}

static void
test_a_pair_does_not_pass_for_one (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch (".S...E", NULL);
  g_autoptr (CaveRun) pair = walk_as_pair (dungeon, 0);
  g_autoptr (GPtrArray) wins = cave_wins_new ();
  CaveRun *visited = start (dungeon, 1);

  assert_fails (claim (walk_as_pair (dungeon, 0)), dungeon, "played by two");
  assert_fails (claim (walk_as_pair (dungeon, 5)), dungeon, "played by two");

  kit_wait (visited, 5);
  cave_run_join (visited, NULL, NULL);
  cave_run_leave (visited);
  assert_fails (claim (walk (visited)), dungeon, "played by two");

  cave_wins_add (wins, pair);
  g_assert_cmpuint (wins->len, ==, 0);
}

static void
test_a_pair_proves_a_dungeon_that_needs_two (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch (".S...E", NULL);
  g_autoptr (CaveRun) pair = NULL;
  g_autoptr (CaveRun) race = NULL;
  g_autoptr (CaveReplay) proof = NULL;
  g_autoptr (CaveReplay) found = NULL;

  dungeon->needs_two = TRUE;
  proof = assert_holds (claim (walk_as_pair (dungeon, 0)), dungeon);
  g_assert_cmpstr (proof->result->second.character, ==, "wader");
  race = cave_replay_start_race (proof, NULL);
  g_assert_cmpint (race->world->players.count, ==, 2);
  g_assert_cmpint (race->tally->author_ticks, ==, proof->result->ticks);

  assert_fails (claim (walk_as_pair (dungeon, 5)), dungeon, "joined or left");

  pair = walk_as_pair (dungeon, 0);
  g_assert_true (cave_shelf_keep (2, pair, NULL));
  found = cave_card_find_proof (dungeon, NULL);
  g_assert_cmpint (found->result->ticks, ==, pair->tick);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_it_shows_its_assists_and_is_raced_for_a_medal);
  KIT_ADD (test_another_dungeon_will_not_do);
  KIT_ADD (test_it_goes_from_the_start_to_a_win);
  KIT_ADD (test_it_brings_no_definitions_of_its_own);
  KIT_ADD (test_it_keeps_the_terms_of_a_new_player);
  KIT_ADD (test_an_endless_dungeon_is_won_at_its_ending);
  KIT_ADD (test_it_counts_its_retries);
  KIT_ADD (test_hours_cannot_be_claimed_for_nothing);
  KIT_ADD (test_a_playtest_outlives_a_renaming_but_no_other_edit);
  KIT_ADD (test_the_best_win_of_any_slot_is_found);
  KIT_ADD (test_a_pair_does_not_pass_for_one);
  KIT_ADD (test_a_pair_proves_a_dungeon_that_needs_two);
  KIT_ADD (test_medals_go_by_the_seconds_that_show);
  return g_test_run ();
}
