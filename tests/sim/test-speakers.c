#include "analyze/check.h"
#include "analyze/report/attempt.h"
#include "kit.h"
#include "sim/props/speaker.h"
#include "sim/signals.h"

/* The speaker "s" is beside the spawn, and `more` may add objects. */
static CaveDungeon *
sketch (const char *pages, const char *more)
{
  g_autofree char *members = g_strdup_printf (
    "'floors': [{'tiles': ['################', '#..............#', '################'], 'objects': "
    "[{'type': 'spawn', 'x': 1, 'y': 1}, {'type': 'exit', 'x': 14, 'y': 1},"
    " {'type': 'speaker', 'id': 's', 'x': 2, 'y': 1, 'pages': [%s]} %s]}]",
    pages, more);

  return kit_dungeon (members);
}

static const char *
hear (const CaveRun *run)
{
  const CaveProp *talker = cave_player_find_talker (run->world, run->world->players.at);

  return talker != NULL ? cave_talker_page (talker)->text : NULL;
}

static const char *
press (CaveRun *run)
{
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_USE), 20);
  kit_wait (run, 1);
  return hear (run);
}

static void
walk_to (CaveRun *run, double x)
{
  const CaveVec *position = &run->world->players.at[0].body.position;

  for (int i = 0; i < 600 && fabs (position->x - x) > 0.15; i++)
    kit_hold (run, kit_move (x > position->x ? 1 : -1, 0), 1);

  g_assert_cmpfloat_with_epsilon (position->x, x, 0.16);
}

static void
test_each_press_turns_a_page_and_walking_away_ends_the_talk (void)
{
  g_autoptr (CaveRun) run =
    kit_start (sketch ("{'text': 'One'}, {'text': ' '}, {}, {'text': 'Two'}", ""));
  g_autoptr (CaveRun) loaded = NULL;

  g_assert_null (hear (run));
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_USE), 1);
  g_assert_cmpint (run->world->events.at[0].type, ==, CAVE_EVENT_SPOKE);
  g_assert_cmpstr (press (run), ==, "One");
  g_assert_cmpint (cave_talker_count_pages_left (run->world, run->world->props.at), ==, 1);

  loaded = kit_save_and_load (run);
  g_assert_cmpstr (hear (loaded), ==, "One");
  g_assert_cmpstr (press (loaded), ==, "Two");
  g_assert_null (press (loaded));
  g_assert_cmpstr (press (loaded), ==, "One");

  walk_to (run, 4.5);
  g_assert_cmpstr (hear (run), ==, "One");
  walk_to (run, 6);
  walk_to (run, 2);
  g_assert_null (hear (run));
  g_assert_cmpstr (press (run), ==, "One");
}

static void
test_lines_depend_on_signals (void)
{
  g_autoptr (CaveRun) run = kit_start (sketch (
    "{'text': 'Again', 'when': ['s']}, {'text': 'Hello', 'when': ['s'], 'invert': true},"
    "{'text': 'Pull', 'when': ['a'], 'invert': true}, {'text': 'Thanks', 'when': ['a', 's']}",
    ", {'type': 'lever', 'id': 'a', 'x': 7, 'y': 1}"));

  g_assert_cmpstr (press (run), ==, "Hello");
  g_assert_cmpstr (press (run), ==, "Pull");
  g_assert_null (press (run));

  walk_to (run, 7.5);
  press (run);
  walk_to (run, 2);
  g_assert_cmpstr (press (run), ==, "Again");
  g_assert_cmpstr (press (run), ==, "Thanks");
}

static void
test_talking_opens_a_gate_for_good (void)
{
  g_autoptr (CaveRun) run =
    kit_start (sketch ("{'text': 'Go'}", ", {'type': 'gate', 'when': ['s'], 'x': 9, 'y': 1}"));

  kit_hold (run, kit_move (1, 0), 300);
  g_assert_cmpfloat (run->world->players.at[0].body.position.x, <, 9);

  walk_to (run, 2);
  press (run);
  press (run);
  g_assert_true (cave_world_id_is_on (run->world, "s"));
  kit_hold (run, kit_move (1, 0), 300);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
}

static void
test_one_speaker_interrupts_another (void)
{
  g_autoptr (CaveRun) run = kit_start (sketch (
    "{'text': 'Moo'}", ", {'type': 'speaker', 'x': 4, 'y': 1, 'pages': [{'text': 'Boo'}]}"));

  g_assert_cmpstr (press (run), ==, "Moo");
  walk_to (run, 4);
  g_assert_cmpstr (press (run), ==, "Boo");
  walk_to (run, 2.5);
  g_assert_cmpstr (hear (run), ==, "Boo");
}

static void
test_one_with_nothing_to_say_is_warned_of (void)
{
  g_autoptr (CaveDungeon) dungeon = sketch ("{'text': ''}", "");
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  const CaveProblem *problem = problems->pdata[0];

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpstr (problem->code, ==, "speaker-empty");
  g_assert_cmpint (problem->cell.x, ==, 2);
}

static void
test_the_bot_walks_past (void)
{
  g_autoptr (CaveRun) run = kit_start (sketch ("{'text': 'Stay a while'}", ""));
  g_auto (CaveAttempt) attempt = { 0 };

  cave_attempt_play (&attempt, run, &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_EXPERT], 1 });
  g_assert_cmpint (attempt.outcome, ==, CAVE_OUTCOME_WON);
  g_assert_false (cave_world_id_is_on (run->world, "s"));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_each_press_turns_a_page_and_walking_away_ends_the_talk);
  KIT_ADD (test_lines_depend_on_signals);
  KIT_ADD (test_talking_opens_a_gate_for_good);
  KIT_ADD (test_one_speaker_interrupts_another);
  KIT_ADD (test_one_with_nothing_to_say_is_warned_of);
  KIT_ADD (test_the_bot_walks_past);
  return g_test_run ();
}
