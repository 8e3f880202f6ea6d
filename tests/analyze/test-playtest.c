#include "analyze/report/playtest.h"
#include "kit.h"

static CavePlaytest *
run_plan (const CaveDungeon *dungeon, CavePlan plan, guint n_threads)
{
  CavePlaytest *playtest;

  plan.skill = &cave_skills[CAVE_SKILL_NOVICE];
  playtest = cave_playtest_new (dungeon, &plan, NULL);
  g_assert_true (cave_playtest_run (playtest, n_threads, NULL));
  g_assert_cmpint (cave_playtest_count_played (playtest), ==, cave_playtest_count_plays (playtest));
  return playtest;
}

static const CaveFloorReport *
floor_of (const CaveReport *report, guint index)
{
  g_assert_cmpuint (index, <, report->floors->len);
  return &g_array_index (report->floors, CaveFloorReport, index);
}

static void
test_the_report_does_not_depend_on_the_threads (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("endless-cave", NULL, NULL);
  CavePlan plan = { 6, 12, 5, .keeps_layouts = TRUE };
  g_autoptr (CavePlaytest) one = run_plan (dungeon, plan, 1);
  g_autoptr (CavePlaytest) many = run_plan (dungeon, plan, 5);
  const CaveReport *a = cave_playtest_get_report (one), *b = cave_playtest_get_report (many);
  gsize size = sizeof (int) * 40 * 22;

  g_assert_cmpint (a->ticks, ==, b->ticks);
  g_assert_cmpint (a->best_play, ==, b->best_play);
  g_assert_cmpfloat (a->median_seconds, ==, b->median_seconds);
  g_assert_cmpfloat (floor_of (a, 0)->mean.health_lost, ==, floor_of (b, 0)->mean.health_lost);
  g_assert_cmpmem (cave_playtest_get_heat (one, 6)->visits, size,
                   cave_playtest_get_heat (many, 6)->visits, size);

  g_assert_cmpuint (a->mishaps->len, >, 1);
  g_assert_cmpuint (a->mishaps->len, ==, b->mishaps->len);
  for (guint i = 0; i < a->mishaps->len; i++)
    g_assert_cmpint (g_array_index (a->mishaps, CaveMishap, i).tick, ==,
                     g_array_index (b->mishaps, CaveMishap, i).tick);
}

static void
test_a_death_can_be_had_again (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("endless-cave", NULL, NULL);
  g_autoptr (CavePlaytest) playtest = run_plan (dungeon, (CavePlan){ 30, 3, G_MAXUINT64 }, 2);
  const CaveMishap *death =
    &g_array_index (cave_playtest_get_report (playtest)->mishaps, CaveMishap, 2);
  g_autoptr (CaveRun) run = cave_playtest_repeat (playtest, death->play, NULL);

  g_assert_cmpuint (run->seed, ==, 1);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_DEAD);
  g_assert_cmpint (run->tick, ==, death->tick);
  g_assert_true (cave_vec_within (run->world->players.at[0].body.position, death->position, 0));
  g_assert_null (cave_playtest_get_heat (playtest, 30));
}

static void
test_it_counts_coins_prices_damage_and_floors (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SCo~~~~~~E", NULL);
  g_autoptr (CavePlaytest) playtest = NULL;
  const CaveReport *report;
  const CaveHurt *hurt;

  cave_floor_find (kit_add_floor (dungeon, "S.$.E"), CAVE_OBJECT_STAND)->price = 30;
  kit_add_floor (dungeon, "S#E");
  kit_add_floor (dungeon, "SE");
  playtest = run_plan (dungeon, (CavePlan){ 0, 4 }, 2);
  report = cave_playtest_get_report (playtest);
  hurt = &g_array_index (report->hurts, CaveHurt, 0);

  g_assert_cmpint (report->outcomes[CAVE_OUTCOME_STUCK], ==, 4);
  g_assert_cmpuint (report->floors->len, ==, 3);
  g_assert_cmpint (cave_report_hardest_floor (report), ==, 3);
  g_assert_cmpint (floor_of (report, 2)->stuck, ==, 4);
  g_assert_cmpint (floor_of (report, 2)->cleared, ==, 0);
  kit_assert_contains (cave_report_verdict (report), "Not proven");

  kit_assert_near (floor_of (report, 0)->mean.earned, 51);
  kit_assert_near (floor_of (report, 1)->mean.purse, 51);
  kit_assert_near (floor_of (report, 1)->mean.prices, 30);
  kit_assert_near (floor_of (report, 1)->mean.spent, 30);
  kit_assert_near (floor_of (report, 1)->mean.earned, 0);

  g_assert_cmpuint (report->hurts->len, ==, 1);
  g_assert_true (hurt->cause.harm == &cave_harm_river);
  kit_assert_near (hurt->damage, 100 * floor_of (report, 0)->mean.health_lost);
  g_assert_cmpint (cave_playtest_get_heat (playtest, 1)->visits[12 + 5], >, 0);
  g_assert_cmpint (cave_playtest_get_heat (playtest, 1)->visits[5], ==, 0);
  g_assert_cmpuint (cave_playtest_get_heat (playtest, 3)->mishaps->len, ==, 4);
}

static void
test_one_floor_is_played_alone_whatever_is_wrong_with_the_others (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("..E", NULL);
  g_autoptr (CavePlaytest) playtest = NULL;
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (GError) error = NULL;

  kit_add_floor (dungeon, "S.E");
  kit_add_floor (dungeon, "S#E");
  g_assert_null (cave_playtest_new (dungeon, &(CavePlan){ 0, 1 }, &error));
  g_assert_error (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE);

  playtest = run_plan (dungeon, (CavePlan){ 2, 10 }, 2);
  run = cave_playtest_repeat (playtest, 0, NULL);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
  kit_assert_near (cave_playtest_get_report (playtest)->least_win_rate, 10 / (10 + 1.96 * 1.96));
  kit_assert_near (cave_playtest_get_report (playtest)->most_win_rate, 1);
}

static void
test_leaving_the_tenth_floor_wins_an_endless_dungeon (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.E", NULL);
  g_autoptr (CavePlaytest) playtest = NULL;

  dungeon->endless = TRUE;
  playtest = run_plan (dungeon, (CavePlan){ 0, 1 }, 1);
  g_assert_cmpuint (cave_playtest_get_report (playtest)->floors->len, ==, 10);
  g_assert_cmpint (cave_playtest_get_report (playtest)->outcomes[CAVE_OUTCOME_WON], ==, 1);
}

static void
test_kept_layouts_are_those_of_the_first_seed (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("endless-cave", NULL, NULL);
  g_autoptr (CavePlaytest) playtest =
    run_plan (dungeon, (CavePlan){ 2, 3, 9, .keeps_layouts = TRUE }, 1);
  g_autoptr (CaveRun) first = cave_run_new (dungeon, 9, 2, NULL);
  g_autoptr (CaveRun) third = cave_playtest_repeat (playtest, 2, NULL);

  g_assert_cmphex (cave_record_hash (third->world->floor), ==,
                   cave_record_hash (first->world->floor));
}

static void
test_samples_map_a_generated_floor_and_stay_out_of_the_report (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.E", NULL);
  g_autoptr (CavePlaytest) plain = NULL, sampled = NULL;
  g_autoptr (CaveRun) first = NULL, sample = NULL;
  const CaveHeat *heat;
  CaveFloor *cave = cave_floor_new_from ("cave");
  const CaveMishap *death;

  cave->depth = 60;
  g_ptr_array_add (dungeon->floors, cave);
  plain = run_plan (dungeon, (CavePlan){ 0, 7, 9 }, 2);
  sampled = run_plan (dungeon, (CavePlan){ 0, 7, 9, .samples_layouts = TRUE }, 2);

  g_assert_cmpint (cave_playtest_get_report (sampled)->plays, ==, 7);
  g_assert_cmpint (cave_playtest_get_report (sampled)->ticks, ==,
                   cave_playtest_get_report (plain)->ticks);
  g_assert_cmpint (cave_playtest_get_heat (sampled, 1)->most_visits, ==,
                   cave_playtest_get_heat (plain, 1)->most_visits);
  g_assert_null (cave_playtest_get_heat (plain, 2));
  g_assert_cmpint (cave_playtest_count_samples (sampled, 1), ==, 0);
  g_assert_cmpint (cave_playtest_count_samples (sampled, 2), ==, 2);

  heat = cave_playtest_get_heat (sampled, 2);
  g_assert_cmpuint (heat->mishaps->len, ==, 2);
  death = &g_array_index (heat->mishaps, CaveMishap, 1);
  first = cave_run_new (dungeon, 9, 2, NULL);
  sample = cave_playtest_repeat (sampled, death->play, NULL);
  g_assert_cmpint (sample->tick, ==, death->tick);
  g_assert_cmphex (cave_record_hash (sample->world->floor), ==,
                   cave_record_hash (first->world->floor));
}

static gpointer
cancel_after_a_play (gpointer data)
{
  while (cave_playtest_count_played (g_object_get_data (data, "playtest")) == 0)
    g_thread_yield ();

  g_cancellable_cancel (data);
  return NULL;
}

static void
test_cancelling_leaves_no_report (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("vault", NULL, NULL);
  g_autoptr (CavePlaytest) playtest =
    cave_playtest_new (dungeon, &(CavePlan){ 0, CAVE_MOST_PLAYS, 1, cave_skills }, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GThread *thread;

  g_object_set_data (G_OBJECT (cancellable), "playtest", playtest);
  thread = g_thread_new ("cancel", cancel_after_a_play, cancellable);
  g_assert_false (cave_playtest_run (playtest, 3, cancellable));
  g_thread_join (thread);
  g_assert_null (cave_playtest_get_report (playtest));
  g_assert_cmpint (cave_playtest_count_played (playtest), <, CAVE_MOST_PLAYS);
}

static void
test_keeping_layouts_leaves_the_first_play_as_it_was (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_dungeon ("'endless': true, 'floors': [{'generator': {}}]");
  g_autoptr (CavePlaytest) kept =
    run_plan (dungeon, (CavePlan){ 0, 1, 3, .keeps_layouts = TRUE }, 1);
  g_autoptr (CavePlaytest) varied = run_plan (dungeon, (CavePlan){ 0, 1, 3 }, 1);

  g_assert_cmpuint (cave_playtest_get_report (kept)->floors->len, ==, 10);
  g_assert_cmpint (cave_playtest_get_report (kept)->ticks, ==,
                   cave_playtest_get_report (varied)->ticks);
}

static void
test_a_blow_counts_for_no_more_than_it_took (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_sketch ("SxxxxE", KIT_X ("chaser", ", 'damage': 5000, 'health': 5000"));
  g_autoptr (CavePlaytest) playtest = run_plan (dungeon, (CavePlan){ 0, 1 }, 1);

  kit_assert_near (floor_of (cave_playtest_get_report (playtest), 0)->mean.health_lost, 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_report_does_not_depend_on_the_threads);
  KIT_ADD (test_a_death_can_be_had_again);
  KIT_ADD (test_it_counts_coins_prices_damage_and_floors);
  KIT_ADD (test_one_floor_is_played_alone_whatever_is_wrong_with_the_others);
  KIT_ADD (test_leaving_the_tenth_floor_wins_an_endless_dungeon);
  KIT_ADD (test_kept_layouts_are_those_of_the_first_seed);
  KIT_ADD (test_samples_map_a_generated_floor_and_stay_out_of_the_report);
  KIT_ADD (test_cancelling_leaves_no_report);
  KIT_ADD (test_keeping_layouts_leaves_the_first_play_as_it_was);
  KIT_ADD (test_a_blow_counts_for_no_more_than_it_took);
  return g_test_run ();
}
