/* The bot against what ships. .ci/run repeats this under the sanitizers. */
#include "analyze/report/playtest.h"
#include "dungeon/definitions/shipped.h"
#include "kit.h"
#include "run/replay.h"

static CavePlaytest *
play (const char *name, CaveSkillLevel level, int floor, int plays)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);
  CavePlaytest *playtest =
    cave_playtest_new (dungeon, &(CavePlan){ floor, plays, 1, &cave_skills[level] }, NULL);

  cave_playtest_run (playtest, 2, NULL);
  g_assert_cmpint (cave_playtest_get_report (playtest)->outcomes[CAVE_OUTCOME_STUCK], ==, 0);
  return playtest;
}

static CaveReplay *
record_a_win (const char *name)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);

  for (guint64 seed = 1; seed <= 5; seed++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, seed, 1, NULL);
      g_auto (CaveAttempt) attempt = { 0 };

      if (dungeon->needs_two)
        cave_run_equip (run, 1, NULL, NULL);

      cave_attempt_play (&attempt, run,
                         &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_EXPERT], CAVE_MOST_FLOORS });
      g_assert_cmpint (attempt.outcome, !=, CAVE_OUTCOME_STUCK);
      if (attempt.outcome == CAVE_OUTCOME_WON)
        return cave_replay_new (run);
    }

  g_error ("The expert lost %s five times", name);
}

static void
test_the_expert_finishes_every_dungeon_and_its_replay_does_too (void)
{
  for (const char *const *name = cave_shipped_dungeons; *name != NULL; name++)
    {
      g_autoptr (CaveReplay) replay = record_a_win (*name);
      g_autoptr (GError) error = NULL;
      g_autoptr (CaveRun) again = cave_replay_verify (replay, &error);

      g_assert_no_error (error);
      g_assert_cmpint (cave_run_status (again), ==, CAVE_RUN_WON);
    }
}

static void
test_the_novice_clears_a_first_floor (void)
{
  g_autoptr (CavePlaytest) cave = play ("endless-cave", CAVE_SKILL_NOVICE, 1, KIT_ROUNDS (50));
  g_autoptr (CavePlaytest) cellar = play ("expedition", CAVE_SKILL_NOVICE, 1, KIT_ROUNDS (50));

  g_assert_cmpfloat (cave_playtest_get_report (cave)->win_rate, >=, 0.9);
  g_assert_cmpfloat (cave_playtest_get_report (cellar)->win_rate, >=, 0.9);
}

static void
test_more_skill_is_less_harm (void)
{
  double last = G_MAXDOUBLE;

  for (CaveSkillLevel level = 0; level < CAVE_N_SKILLS; level++)
    {
      g_autoptr (CavePlaytest) playtest = play ("vault", level, 0, 20);
      const CaveReport *report = cave_playtest_get_report (playtest);
      double lost = g_array_index (report->floors, CaveFloorReport, 0).mean.health_lost;

      g_assert_cmpfloat (lost, <, last);
      last = lost;
    }
}

/* On the last floor, the way out of a pit to a coin leads away from it, and the way on past it. */
static void
test_it_gives_up_a_coin_that_keeps_turning_it_round (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("abyss", NULL, NULL);
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 41, 1, NULL);
  g_auto (CaveAttempt) attempt = { 0 };

  cave_attempt_play (&attempt, run,
                     &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_EXPERT], CAVE_MOST_FLOORS });
  g_assert_cmpint (attempt.outcome, ==, CAVE_OUTCOME_WON);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_expert_finishes_every_dungeon_and_its_replay_does_too);
  KIT_ADD (test_the_novice_clears_a_first_floor);
  KIT_ADD (test_more_skill_is_less_harm);
  KIT_ADD (test_it_gives_up_a_coin_that_keeps_turning_it_round);
  return g_test_run ();
}
