/* Exits that lead to a chosen floor. */
#include "analyze/check.h"
#include "analyze/report/playtest.h"
#include "reel.h"
#include "run/records.h"
#include "sim/logs/path-log.h"

/* Floors are split at "/". A digit is an exit to that floor. */
static CaveDungeon *
sketch (const char *text, const char *definitions)
{
  g_auto (GStrv) floors = g_strsplit (text, "/", 0);
  CaveDungeon *dungeon = NULL;

  for (char **rows = floors; *rows != NULL; rows++)
    {
      g_autofree char *plain = g_strdelimit (g_strdup (*rows), "123456789", '.');
      CaveCell cell = { 1, 1 };
      CaveFloor *floor;

      if (dungeon == NULL)
        floor = cave_dungeon_floor (dungeon = kit_sketch (plain, definitions), 1);
      else
        floor = kit_add_floor (dungeon, plain);

      for (const char *mark = *rows; *mark != '\0'; mark++)
        {
          if (g_ascii_isdigit (*mark))
            cave_floor_add (floor, CAVE_OBJECT_EXIT, cell)->to_floor = *mark - '0';

          cell = *mark == '|' ? cave_cell (1, cell.y + 1) : cave_cell (cell.x + 1, cell.y);
        }
    }

  return dungeon;
}

/* Walks left or right until the floor is left, and returns the floor that the run is then on. */
static int
leave (CaveRun *run, double way)
{
  const CaveRun before = *run;

  for (int i = 0; i < 600 && cave_run_is_same_stay (run, &before); i++)
    kit_hold (run, kit_move (way, 0), 1);

  return run->floor;
}

static void
test_a_run_goes_where_an_exit_says (void)
{
  g_autoptr (CaveRun) run = kit_start (sketch ("S.o.3/S.E/E.S.1", NULL));
  g_autoptr (CaveResult) result = NULL;
  int coins;

  g_assert_cmpint (leave (run, 1), ==, 3);
  g_assert_cmpint (run->world->floor->depth, ==, 3);
  g_assert_false (cave_run_has_come_back (run));
  coins = run->world->purse.coins;

  g_assert_cmpint (leave (run, 1), ==, 1);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);
  g_assert_true (cave_run_has_come_back (run));
  g_assert_cmpint (run->world->pickups.count, ==, 1);

  reel_resume (&run);
  result = cave_result_new (run);
  g_assert_cmpint (result->floor, ==, 3);

  g_assert_cmpint (leave (run, 1), ==, 3);
  g_assert_cmpint (run->world->purse.coins, ==, 2 * coins);
  leave (run, -1);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  reel_assert_replays (run);
}

static void
test_a_replay_tells_the_stays_on_one_floor_apart (void)
{
  g_autoptr (CaveRun) run = kit_start (sketch ("E.S.o.......1", NULL));
  g_autoptr (GPtrArray) legs = cave_path_log_new ();
  g_autoptr (CavePlayback) playback = NULL;
  guint64 hashes[600];
  CaveSpan first, second;

  for (guint tick = 0; tick < G_N_ELEMENTS (hashes); tick++)
    {
      hashes[tick] = cave_run_hash (run);
      kit_hold (run, kit_move (1, 0), 1);
      cave_path_log_observe (legs, run->world, run->world->players.at, run->floor);
    }

  g_assert_cmpint (run->jumps, >, 2);
  g_assert_cmpint ((int) legs->len, ==, run->jumps + 1);

  playback = cave_playback_new (reel_replay (run), NULL, NULL);
  for (int i = 1; i < 40; i++)
    {
      int tick = i * 373 % (int) G_N_ELEMENTS (hashes);

      cave_playback_seek (playback, tick);
      g_assert_cmpuint (cave_run_hash (cave_playback_get_run (playback)), ==, hashes[tick]);
    }

  first = cave_track_find_stay (cave_replay_track (cave_playback_get_replay (playback)), 5);
  second =
    cave_track_find_stay (cave_replay_track (cave_playback_get_replay (playback)), first.high + 1);
  g_assert_cmpint (first.low, ==, 0);
  g_assert_cmpint (second.low, ==, first.high + 1);
  g_assert_cmpint (second.high - second.low, ==, first.high);
}

static void
test_retries_are_counted_over_every_stay (void)
{
  CaveDungeon *dungeon = sketch ("S..2/E.S..1", NULL);
  g_autoptr (CaveRun) run = NULL;

  cave_dungeon_floor (dungeon, 2)->reroll_on_load = TRUE;
  run = kit_start (dungeon);
  for (int lap = 1; lap <= 3; lap++)
    {
      leave (run, 1);
      kit_wait (run, 3);
      reel_resume (&run);
      kit_wait (run, 3);
      g_assert_cmpint (cave_run_count_retries (run), ==, lap);
      leave (run, 1);
      g_assert_cmpint (cave_run_count_retries (run), ==, lap);
    }
}

static void
test_an_endless_dungeon_ends_once_on_passing_its_tenth_floor (void)
{
  CaveDungeon *dungeon = sketch ("S.1/1.S.E", "'endless': true");
  g_autoptr (CaveRun) run = NULL;

  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_EXIT)->to_floor = 15;
  run = kit_start (dungeon);
  leave (run, 1);
  g_assert_true (run->aged && cave_run_can_go_on (run));

  reel_resume (&run);
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_GO_ON), 1);
  g_assert_cmpint (run->floor, ==, 15);
  g_assert_cmpint (leave (run, -1), ==, 1);
  g_assert_cmpint (leave (run, 1), ==, 15);
}

static void
test_a_trial_ends_only_at_a_floor_that_cannot_be_played (void)
{
  g_autoptr (CaveDungeon) dungeon = sketch ("S.3/..E/S.2", NULL);
  g_autoptr (CaveRun) run = cave_run_new_trial (dungeon, 1, 1, NULL);

  g_assert_cmpint (leave (run, 1), ==, 3);
  g_assert_cmpint (leave (run, 1), ==, 2);
  kit_wait (run, 1);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
}

static void
assert_problems (const char *floors, const char *definitions, const char *expected)
{
  static const char *const severities[] = { "warning", "error", "fatal" };
  g_autoptr (CaveDungeon) dungeon = sketch (floors, definitions);
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      g_string_append_printf (found, "%s%s %s %d:%d", i > 0 ? ", " : "",
                              severities[problem->severity], problem->code, problem->floor,
                              problem->cell.x);
    }

  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_exits_that_lead_astray_are_problems (void)
{
  assert_problems ("S.2/E.S.1", NULL, "");
  assert_problems ("S.7", NULL, "fatal unknown-floor 1:3");
  assert_problems ("S.7", "'endless': true", "error exit-loop 1:3");
  assert_problems ("E.S.7", "'endless': true", "");
  assert_problems ("S.E/S..1", NULL, "error exit-loop 2:4");
  assert_problems ("T.S.E/S.E/S.2", NULL, "error exit-loop 3:3");
  assert_problems ("S.3/S.2/S.E", NULL, "warning floor-unreachable 2:-1");
  assert_problems ("S.T/S.E", NULL, "warning floor-unreachable 2:-1");
}

static void
test_keys_follow_the_exits (void)
{
  /* The floor with the key is skipped; may be skipped; cannot be. */
  assert_problems ("S.3/SkE/SLE", NULL,
                   "warning floor-unreachable 2:-1, error exit-unreachable 3:3");
  assert_problems ("E.S.3/SkE/SLE", NULL, "warning exit-undecided 3:3");
  assert_problems ("Sk3/S.T/SLE", NULL, "warning floor-unreachable 2:-1");
  /* The key is on a later floor, or on none. */
  assert_problems ("S.3/SLT/Sk2", NULL, "warning exit-undecided 2:3");
  assert_problems ("S.3/SLT/S.2", NULL, "error exit-unreachable 2:3");
  assert_problems ("2.SLL3/Sk1/S.E", NULL, "");
}

static CavePlaytest *
playtest (CaveDungeon *taken, int floor)
{
  g_autoptr (CaveDungeon) dungeon = taken;
  CavePlaytest *self =
    cave_playtest_new (dungeon, &(CavePlan){ floor, 2, 1, &cave_skills[CAVE_SKILL_EXPERT] }, NULL);

  cave_playtest_run (self, 1, NULL);
  return self;
}

/* `visits` has "floor×visits" for each floor of the report. */
static void
assert_report (CaveDungeon *dungeon, int floor, CaveOutcome outcome, const char *visits)
{
  g_autoptr (CavePlaytest) played = playtest (dungeon, floor);
  const CaveReport *report = cave_playtest_get_report (played);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < report->floors->len; i++)
    {
      const CaveFloorReport *one = &g_array_index (report->floors, CaveFloorReport, i);

      g_string_append_printf (found, "%s%d×%g", i > 0 ? " " : "", one->number, one->visits);
    }

  g_assert_cmpstr (found->str, ==, visits);
  g_assert_cmpint (report->outcomes[outcome], ==, 2);
  g_assert_cmpuint (report->mishaps->len, ==, outcome == CAVE_OUTCOME_WON ? 0 : 2);
}

static void
test_the_bot_heads_for_an_ending (void)
{
  CaveDungeon *side_on = sketch ("...........|1.S.......2/S.E", NULL);

  cave_dungeon_floor (side_on, 1)->view = CAVE_VIEW_SIDE;
  assert_report (side_on, 0, CAVE_OUTCOME_WON, "1×1 2×1");
  assert_report (sketch ("2S......3/S.2/S.E", NULL), 0, CAVE_OUTCOME_WON, "1×1 3×1");
  assert_report (sketch (".........|S...1...2|........./S.E", NULL), 0, CAVE_OUTCOME_WON,
                 "1×1 2×1");
  assert_report (sketch ("S.E/S.1/S.E", NULL), 2, CAVE_OUTCOME_WON, "2×1");
}

static void
test_the_bot_leaves_a_secret_short_cut_alone (void)
{
  CaveDungeon *dungeon = sketch ("3.S......2/S.3/S.E", NULL);

  cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_CRACK, cave_cell (1, 1));
  assert_report (dungeon, 0, CAVE_OUTCOME_WON, "1×1 2×1 3×1");
}

static void
test_the_bot_fetches_keys_from_the_wings_of_a_hub (void)
{
  assert_report (sketch ("2.S.3|##L##|##.##|##L##|##4##/S.k.1/S.k.1/S.E", NULL), 0,
                 CAVE_OUTCOME_WON, "1×3 2×1 3×1 4×1");
}

static void
test_a_bot_that_goes_round_in_a_circle_is_stuck (void)
{
  assert_report (sketch ("S.E/S.1", NULL), 0, CAVE_OUTCOME_STUCK, "1×6 2×6");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_run_goes_where_an_exit_says);
  KIT_ADD (test_a_replay_tells_the_stays_on_one_floor_apart);
  KIT_ADD (test_retries_are_counted_over_every_stay);
  KIT_ADD (test_an_endless_dungeon_ends_once_on_passing_its_tenth_floor);
  KIT_ADD (test_a_trial_ends_only_at_a_floor_that_cannot_be_played);
  KIT_ADD (test_exits_that_lead_astray_are_problems);
  KIT_ADD (test_keys_follow_the_exits);
  KIT_ADD (test_the_bot_heads_for_an_ending);
  KIT_ADD (test_the_bot_leaves_a_secret_short_cut_alone);
  KIT_ADD (test_the_bot_fetches_keys_from_the_wings_of_a_hub);
  KIT_ADD (test_a_bot_that_goes_round_in_a_circle_is_stuck);
  return g_test_run ();
}
