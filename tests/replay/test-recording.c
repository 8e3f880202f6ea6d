#include "base/schema/schema-json.h"
#include "reel.h"
#include "run/recording.h"

static char *
text_of_recording (const CaveRun *run)
{
  g_autoptr (CaveReplay) replay = cave_replay_new (run);

  g_clear_pointer (&replay->result->date, g_free);
  return kit_text_of (replay);
}

static void
test_resuming_leaves_no_mark_on_it (void)
{
  static const char *const floors[] = { REEL_CAVE, REEL_ROOMS, REEL_SIDE };

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      g_autoptr (CaveRun) unbroken = reel_start (floors[i]);
      g_autoptr (CaveRun) resumed = reel_start (floors[i]);
      g_autofree char *expected = NULL;
      g_autofree char *actual = NULL;

      for (int leg = 0; leg < 30; leg++)
        {
          reel_resume (&resumed);
          reel_play (resumed, 20);
          reel_play (unbroken, 20);
        }

      g_assert_cmpint (resumed->tick, ==, 600);
      reel_assert_replays (resumed);
      expected = text_of_recording (unbroken);
      actual = text_of_recording (resumed);
      g_assert_cmpstr (actual, ==, expected);
    }
}

static void
test_rerolls_are_recorded (void)
{
  static const int legs[] = { 0, 60, 0, 0, 45, 90 };
  g_autoptr (CaveRun) run = reel_start (REEL_REROLLED);

  for (guint i = 0; i < G_N_ELEMENTS (legs); i++)
    {
      reel_play (run, legs[i]);
      reel_resume (&run);
      reel_assert_replays (run);
    }

  g_assert_cmpint (run->rerolls, ==, G_N_ELEMENTS (legs));
  g_assert_null (run->recording->start);
}

static void
test_going_on_is_recorded (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SE", "'endless': true"));

  kit_hold (run, kit_move (1, 0), 200);
  reel_assert_replays (run);
  reel_resume (&run);
  kit_hold (run, kit_press (1, 0, CAVE_BUTTON_GO_ON), 30);
  g_assert_cmpint (run->floor, >, 11);
  reel_assert_replays (run);
}

static void
test_a_trial_replays_from_its_floor_in_its_outfit (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("..E", NULL);
  g_autoptr (CaveRun) run = NULL;

  kit_add_floor (dungeon, "S..c..|.....E");
  kit_add_floor (dungeon, "...");
  run = cave_run_new_trial (dungeon, G_MAXUINT64, 2, NULL);
  cave_run_equip (run, 0, g_intern_string ("wader"), g_intern_string ("wheel"));
  reel_play (run, 100);
  reel_resume (&run);
  reel_play (run, 100);
  reel_assert_replays (run);
}

static void
test_a_save_without_one_starts_one (void)
{
  static const char *const names[] = { "slot/run.json", "save-battle.json", "save-jump.json" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = kit_read (kit_released (names[i]));
      g_autoptr (GBytes) bytes = reel_edit (text, "'recording'", "'x-recording'");
      g_autoptr (CaveRun) run = cave_run_parse (bytes, NULL);
      int saved_at = run->tick;

      reel_play (run, 70);
      reel_resume (&run);
      reel_play (run, 70);
      g_assert_cmpint (run->recording->first_tick, ==, saved_at);
      reel_assert_replays (run);
    }
}

static void
test_one_that_cannot_be_trusted_starts_anew (void)
{
  static const struct
  {
    const char *from, *to;
    int track_from;
  } edits[] = {
    { "'rules_revision': ", "'rules_revision': 1, 'x-was': ", 0 },
    { "'hero': { ", "'hero': { 'keys': 9, ", 0 },
    { "'move_x': '", "'move_x': '?", 100 },
    { "'last_tick'", "'first_floor': 7, 'last_tick'", 100 },
  };
  g_autoptr (CaveRun) run = reel_start (REEL_CAVE);

  reel_play (run, 100);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (CaveRun) loaded = reel_load_edited (run, edits[i].from, edits[i].to);

      reel_play (loaded, 100);
      g_assert_cmpint (loaded->recording->first_tick, ==, 100);
      g_assert_cmpint (cave_track_span (loaded->recording->track).low, ==, edits[i].track_from);
      reel_assert_replays (loaded);
    }
}

static void
test_a_recorded_save_of_the_first_format_opens (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveRun) run = cave_run_load (kit_released ("save-race.json"), &error);

  g_assert_no_error (error);
  g_assert_cmpint (run->tick, ==, 150);
  g_assert_cmpint (cave_track_span (run->recording->track).low, ==, 150);
  g_assert_cmpint (cave_track_arrival (run->ghost, 2), ==, 0);
  reel_play (run, 30);
  reel_assert_replays (run);
}

static void
test_a_full_one_stops_growing_and_says_so (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.#E", NULL));
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CaveReplay) replay = NULL;
  g_autoptr (CaveReplay) loaded = NULL;
  g_autoptr (CaveRun) again = NULL;
  g_autoptr (GBytes) bytes = NULL;
  guint64 hash_when_full;

  kit_wait (run, CAVE_LONGEST_RECORDING);
  hash_when_full = cave_run_hash (run);
  reel_play (run, 10);
  reel_resume (&run);
  reel_play (run, 10);

  replay = cave_replay_new (run);
  bytes = cave_record_serialize (replay);
  loaded = cave_replay_parse (bytes, warnings, NULL);
  g_assert_cmpuint (warnings->len, ==, 1);
  kit_assert_contains (warnings->pdata[0], "stops after 12 hours");
  g_assert_cmpint (loaded->result->ticks, ==, CAVE_LONGEST_RECORDING + 20);

  again = cave_replay_verify (loaded, NULL);
  g_assert_cmphex (cave_run_hash (again), ==, hash_when_full);
}

static void
test_a_stopped_one_changes_nothing_else (void)
{
  g_autoptr (CaveRun) recorded = reel_start (REEL_CAVE);
  g_autoptr (CaveRun) unrecorded = reel_start (REEL_CAVE);

  cave_run_stop_recording (unrecorded);
  reel_play (recorded, 100);
  reel_play (unrecorded, 100);
  g_assert_null (unrecorded->recording);
  reel_resume (&unrecorded);
  g_assert_cmphex (cave_run_hash (unrecorded), ==, cave_run_hash (recorded));
}

/* What a floor keeps of its author's keys lies two levels deeper in a recording's start. */
static void
test_a_save_gives_up_one_that_does_not_fit (void)
{
  g_autofree char *opening = g_strnfill (31, '[');
  g_autofree char *closing = g_strnfill (31, ']');
  g_autofree char *deep = g_strconcat ("'floor': { 'x-mine': ", opening, closing, ",", NULL);
  g_autoptr (CaveRun) run = reel_start (REEL_CAVE);
  g_autoptr (CaveRun) loaded = NULL;

  cave_run_stop_recording (run);
  loaded = reel_load_edited (run, "'floor': {", deep);
  reel_play (loaded, 10);
  reel_resume (&loaded);
  g_assert_cmpint (loaded->tick, ==, 10);
  g_assert_cmpint (loaded->recording->first_tick, ==, 10);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_resuming_leaves_no_mark_on_it);
  KIT_ADD (test_rerolls_are_recorded);
  KIT_ADD (test_going_on_is_recorded);
  KIT_ADD (test_a_trial_replays_from_its_floor_in_its_outfit);
  KIT_ADD (test_a_save_without_one_starts_one);
  KIT_ADD (test_one_that_cannot_be_trusted_starts_anew);
  KIT_ADD (test_a_recorded_save_of_the_first_format_opens);
  KIT_ADD (test_a_full_one_stops_growing_and_says_so);
  KIT_ADD (test_a_stopped_one_changes_nothing_else);
  KIT_ADD (test_a_save_gives_up_one_that_does_not_fit);
  return g_test_run ();
}
