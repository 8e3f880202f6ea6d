/* What release 0.1 stored means the same once it has been migrated and saved again. Its own build
 * made the files, and the hashes of the runs. */
#include "base/files/file.h"
#include "base/schema/schema-json.h"
#include "reel.h"
#include "run/recording.h"
#include "run/script.h"
#include "run/slots/slot.h"

/* These name a dungeon's records and its best replay. */
static void
test_migrating_a_dungeon_leaves_its_id (void)
{
  static const struct
  {
    const char *name;
    guint64 id;
  } dungeons[] = {
    { "dungeon.json", 0xac679a2581933252 },
    { "dungeon-odd.json", 0xe8e05e65cc6e9ca2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (dungeons); i++)
    {
      g_autoptr (CaveDungeon) dungeon =
        cave_dungeon_load (kit_released (dungeons[i].name), NULL, NULL);
      g_autoptr (GBytes) saved = cave_record_serialize (dungeon);
      g_autoptr (CaveDungeon) again = cave_record_parse (&cave_dungeon_schema, saved, NULL, NULL);

      g_assert_cmphex (cave_dungeon_id (dungeon), ==, dungeons[i].id);
      g_assert_cmphex (cave_dungeon_id (again), ==, dungeons[i].id);
    }
}

/* Each has a floor in the start of its recording, which stays of version 1 in a newer file. */
static void
test_a_recording_begun_midway_outlives_migration (void)
{
  static const struct
  {
    const char *name;
    int first_tick;
    guint64 hash;
  } saves[] = {
    { "save-odd.json", 40, 0x856dae7555b6c751 },
    { "save-race.json", 150, 0xddca31e3f5ba9b4a },
    { "save-jump.json", 32, 0x7c1207197fd56dc0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      g_autoptr (CaveRun) old = cave_run_load (kit_released (saves[i].name), NULL);
      g_autoptr (CaveRun) run = kit_save_and_load (old);
      g_autoptr (CaveReplay) replay = NULL;
      g_autoptr (CaveRun) again = NULL;

      kit_hold (run, kit_press (1, 0, CAVE_BUTTON_FIRE), CAVE_TICK_RATE);
      g_assert_cmphex (cave_run_hash (run), ==, saves[i].hash);
      replay = cave_replay_new (run);
      again = cave_replay_verify (replay, NULL);
      g_assert_cmpint (cave_track_span (cave_replay_track (replay)).low, ==, saves[i].first_tick);
      g_assert_cmphex (cave_run_hash (again), ==, saves[i].hash);
    }
}

static void
test_one_begun_in_version_2_is_not_migrated (void)
{
  g_autoptr (CaveRun) run = reel_start ("{'objects': [{'type': 'spawn', 'x': 1, 'y': 1}, {'type': "
                                        "'exit', 'id': 'out', 'x': 18, 'y': 13}]}");
  g_autoptr (CaveRun) loaded = NULL;

  reel_play (run, 10);
  loaded = reel_load_edited (run, "'recording'", "'x-recording'");
  reel_play (loaded, 70);
  g_assert_cmpint (loaded->recording->first_tick, ==, 10);
  reel_assert_replays (loaded);
}

static void
test_a_replay_with_odd_keys_plays_once_it_is_saved_again (void)
{
  g_autoptr (CaveReplay) old = cave_replay_load (kit_released ("replay-odd.json"), NULL, NULL);
  g_autoptr (GBytes) saved = cave_record_serialize (old);
  g_autoptr (CaveReplay) replay = cave_replay_parse (saved, NULL, NULL);
  g_autoptr (CaveRun) run = cave_replay_verify (replay, NULL);
  g_autofree char *text = kit_text_of (replay->dungeon);

  g_assert_cmphex (cave_run_hash (run), ==, 0x9c48a754f51f2527);
  kit_assert_contains (text, "\"x-x-id\": [ 1, 2 ], \"x-id\": \"mine\"");
}

static void
test_a_slots_old_records_are_kept_without_a_word (void)
{
  g_autofree char *old = kit_read (kit_released ("slot/records.json"));
  g_autofree char *path = cave_slot_path (1, "records.json");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *copy = g_strconcat (path, ".original-1", NULL);
  g_autoptr (CaveRecords) records = NULL;
  g_autofree char *kept = NULL;

  g_assert_true (cave_file_make_folder (folder, NULL) && g_file_set_contents (path, old, -1, NULL));
  records = cave_records_load (path, NULL);
  g_assert_true (cave_record_save (records, path, NULL));

  kept = kit_read (copy);
  g_assert_cmpstr (kept, ==, old);
  g_assert_null (kit_take_notice ());
}

static void
test_a_script_may_still_use_retry_for_its_own_ends (void)
{
  g_autofree char *path = kit_path ("script.json");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) script = NULL;

  g_file_set_contents (path, "[{\"retry\": 3}, {\"retry\": true}]", -1, NULL);
  script = cave_script_load (path, warnings, NULL);
  g_assert_cmpint (g_array_index (script, CaveScriptStep, 0).commands[0].buttons, ==, 0);
  g_assert_cmpint (g_array_index (script, CaveScriptStep, 1).commands[0].buttons, ==,
                   CAVE_BUTTON_RETRY);
  g_assert_cmpuint (warnings->len, ==, 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_migrating_a_dungeon_leaves_its_id);
  KIT_ADD (test_a_recording_begun_midway_outlives_migration);
  KIT_ADD (test_one_begun_in_version_2_is_not_migrated);
  KIT_ADD (test_a_replay_with_odd_keys_plays_once_it_is_saved_again);
  KIT_ADD (test_a_slots_old_records_are_kept_without_a_word);
  KIT_ADD (test_a_script_may_still_use_retry_for_its_own_ends);
  return g_test_run ();
}
