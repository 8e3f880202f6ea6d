#include "base/files/file.h"
#include "base/schema/schema-json.h"
#include "pilot.h"
#include "reel.h"

static const char *
sample_path (void)
{
  return kit_released ("replay-second-floor.json");
}

/* The enemy takes its first bite in the third second. */
static char *
record_a_death (void)
{
  g_autoptr (CaveRun) run = kit_start (
    kit_sketch ("S.....x.E", KIT_X ("chaser", ", 'speed': 2, 'speed_per_depth': 0, 'damage': 10")));
  g_autoptr (CaveReplay) replay = NULL;

  kit_hold (run, kit_move (-1, 0), 3000);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_DEAD);
  replay = cave_replay_new (run);
  return kit_text_of (replay);
}

static void
test_every_shipped_dungeon_replays (void)
{
  static const char *const names[] = { "endless-cave", "vault", "expedition", "abyss", "creamery" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (names[i], NULL, NULL);
      g_autoptr (CaveRun) run = cave_run_new (dungeon, i, 1, NULL);

      reel_assert_replays (run);
      pilot_fly (run, 1500);
      reel_assert_replays (run);
    }
}

static void
test_a_replay_of_the_first_format_plays (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveReplay) replay = cave_replay_load (sample_path (), NULL, &error);
  g_autoptr (CaveRun) run = NULL;
  CavePose pose;

  g_assert_no_error (error);
  g_assert_cmpint (replay->first_floor, ==, 2);
  g_assert_cmpstr (replay->outfits[0].character, ==, "wader");
  g_assert_cmpint (replay->result->ticks, ==, 400);
  g_assert_true (cave_track_locate (cave_replay_track (replay), 0, 400, &pose));
  g_assert_cmpint (pose.floor, ==, 3);

  run = cave_replay_verify (replay, &error);
  g_assert_no_error (error);
  g_assert_cmphex (cave_run_hash (run), ==, 0x0c3be2ce7b3266f8);
}

static void
test_a_mismatch_names_its_first_tick (void)
{
  static const char *const edits[][3] = {
    { "'seed': '1'", "'seed': '2'", "differs at tick 0" },
    { "'weapon': 'launcher'", "'weapon': 'wheel'", "differs at tick 0" },
    { "'move_x'", "'move_y'", "differs at tick 60" },
    { "'damage': 10", "'damage': 11", "differs at tick 180" },
    { "'damage': 10", "'damage': 1000", "differs at tick 180" },
    { "'status': 'dead'", "'status': 'won'", "Its result is not" },
    { "'coins': 0", "'coins': 99", "Its result is not" },
  };
  g_autofree char *good = record_a_death ();

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GBytes) bytes = reel_edit (good, edits[i][0], edits[i][1]);
      g_autoptr (CaveReplay) replay = cave_replay_parse (bytes, NULL, NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (cave_replay_verify (replay, &error));
      g_assert_error (error, CAVE_ERROR, CAVE_ERROR_MISMATCH);
      kit_assert_contains (error->message, edits[i][2]);
    }
}

static void
test_other_rules_matter_only_if_they_play_differently (void)
{
  g_autofree char *good = record_a_death ();
  g_autoptr (GBytes) bytes = reel_edit (good, "'rules_revision': ", "'rules_revision': 99, 'x-': ");
  g_autoptr (CaveReplay) replay = cave_replay_parse (bytes, NULL, NULL);
  g_autoptr (CaveRun) run = cave_replay_verify (replay, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_nonnull (run);

  replay->outfits[0].weapon = g_intern_string ("wheel");
  g_assert_null (cave_replay_verify (replay, &error));
  kit_assert_contains (error->message, "recorded under revision 99 of the rules");
  kit_assert_contains (error->message, "at tick 0");
}

static void
test_renaming_its_dungeon_does_no_harm (void)
{
  g_autofree char *good = record_a_death ();
  g_autoptr (GBytes) bytes = reel_edit (good, "'floors'", "'name': 'Beat this', 'floors'");
  g_autoptr (CaveReplay) replay = cave_replay_parse (bytes, NULL, NULL);
  g_autoptr (CaveRun) run = cave_replay_verify (replay, NULL);

  g_assert_nonnull (run);
}

static void
test_bad_files_are_refused_with_the_cause (void)
{
  static const char *const edits[][3] = {
    { "'version': 2", "'version': 3", "from a newer Cave Aged" },
    { "cave-aged/replay", "cave-aged/save", "$.format" },
    { "'recording'", "'x-recording'", "$.recording: this is missing" },
    { "'last_tick': ", "'last_tick': 9999", "a recording lasts from 0 to" },
    { "'last_tick'", "'first_tick': 9999, 'last_tick'", "a recording lasts from 0 to" },
    { "'last_tick'", "'first_floor': 2, 'last_tick'", "a floor that the dungeon lacks" },
    { "'x': '", "'floor': 'I', 'x': '", "$.recording.track.floor: these packed numbers" },
    { "'move_x': '", "'move_x': '?", "$.recording.commands.move_x: these packed numbers" },
    { "'move_x': '", "'move_x': 'A", "damaged" },
    { "'move_x': '", "'move_x': '////////", "damaged" },
    { "'move_x': '", "'buttons': 'C', 'move_x': '", "commands.buttons: these packed numbers" },
    { "'move_x': '", "'buttons': 'g', 'move_x': '", "damaged" },
    { "'move_x': '", "'buttons': 1, 'move_x': '", "expected text" },
    { "'count': 0", "'count': 2, 'tick': 'IC'", "$.recording.rerolls: its ticks are out of order" },
    { "'count': 0", "'count': 1, 'tick': 'gggC'", "$.recording: its ticks are out of order" },
    { "'count': 0", "'count': 99999999", "$.recording.rerolls.count" },
  };
  g_autofree char *good = record_a_death ();
  g_autofree char *path = kit_path ("bad.json");

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GBytes) bytes = reel_edit (good, edits[i][0], edits[i][1]);
      g_autoptr (GError) error = NULL;
      CaveDungeon *dungeon;
      CaveReplay *replay;

      g_assert_true (cave_file_write (path, bytes, NULL));
      g_assert_null (cave_replay_load (path, NULL, &error));
      kit_assert_contains (error->message, path);
      kit_assert_contains (error->message, edits[i][2]);
      g_assert_cmpint (cave_load_dungeon_or_replay (path, &dungeon, &replay, NULL, NULL), ==,
                       strstr (edits[i][1], "/save") == NULL);
      g_assert_true (dungeon == NULL && replay == NULL);
    }
}

static void
test_a_race_keeps_its_ghost (void)
{
  g_autoptr (CaveReplay) replay = cave_replay_load (sample_path (), NULL, NULL);
  g_autoptr (CaveRun) run = cave_replay_start_race (replay, NULL);

  g_assert_cmpuint (run->seed, ==, replay->seed);
  g_assert_cmpint (run->floor, ==, 2);
  g_assert_cmpstr (run->world->players.at[0].hero.weapon, ==, "wheel");

  reel_play (run, 50);
  reel_resume (&run);
  g_assert_cmpint (cave_track_span (run->ghost).high, ==, 400);
  reel_assert_replays (run);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_shipped_dungeon_replays);
  KIT_ADD (test_a_replay_of_the_first_format_plays);
  KIT_ADD (test_a_mismatch_names_its_first_tick);
  KIT_ADD (test_other_rules_matter_only_if_they_play_differently);
  KIT_ADD (test_renaming_its_dungeon_does_no_harm);
  KIT_ADD (test_bad_files_are_refused_with_the_cause);
  KIT_ADD (test_a_race_keeps_its_ghost);
  return g_test_run ();
}
