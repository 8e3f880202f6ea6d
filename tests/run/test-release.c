/* What release 0.1 stored opens whole. The files and the hashes here came from its own build, and
 * are never made again. */
#include "base/files/file.h"
#include "kit.h"
#include "run/replay.h"
#include "run/save.h"
#include "run/slots/shelf.h"
#include "run/slots/slot.h"

static const char *
sample (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "data", "release-0.1", name, NULL);
}

static guint64
hash_after_a_second (CaveRun *run)
{
  kit_hold (run, (CaveCommand){ .move = cave_stick (cave_vec (1, 0)), .buttons = CAVE_BUTTON_FIRE },
            CAVE_TICK_RATE);
  return cave_run_hash (run);
}

static void
test_a_dungeon_is_whole_and_its_seeds_give_the_same_floors (void)
{
  static const guint64 hashes[] = { 0x3dd3e1df6bb30ac8, 0xca8ca2f7be70d971, 0xcef4c2637bc6a92e,
                                    0xd91557793b6fc0aa, 0x6dd96946769b3c13, 0x9e18f13abdefdca8 };
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (sample ("dungeon.json"), NULL, NULL);
  g_autofree char *stored = kit_read (sample ("dungeon.json"));
  g_autoptr (GString) expected = g_string_new (stored);
  g_autofree char *written = kit_text_of (dungeon);

  g_string_replace (expected, "\"version\": 1", "\"version\": 2", 1);
  g_assert_cmpstr (written, ==, expected->str);
  for (guint i = 0; i < G_N_ELEMENTS (hashes); i++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, (int) i + 1, NULL);

      g_assert_cmphex (hash_after_a_second (run), ==, hashes[i]);
    }
}

static void
test_saves_play_on_and_keep_their_recordings (void)
{
  static const struct
  {
    const char *name;
    guint64 hash;
  } saves[] = {
    { "save-top-down.json", 0xeaa10453c4d97909 },
    { "save-side.json", 0xc4370df4ecc38e1c },
    { "save-arena.json", 0x37ae783681102da1 },
    { "slot/run.json", 0x88719362268d1178 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      g_autoptr (CaveRun) run = cave_run_load (sample (saves[i].name), NULL);
      g_autoptr (CaveReplay) replay = NULL;
      g_autoptr (CaveRun) again = NULL;

      g_assert_cmphex (hash_after_a_second (run), ==, saves[i].hash);
      replay = cave_replay_new (run);
      again = cave_replay_verify (replay, NULL);
      g_assert_cmpint (cave_track_span (cave_replay_track (replay)).low, ==, 0);
      g_assert_cmphex (cave_run_hash (again), ==, saves[i].hash);
    }
}

static void
test_replays_play_exactly (void)
{
  static const struct
  {
    const char *name;
    guint64 hash;
  } replays[] = {
    { "replay-everything.json", 0xd90b2d5a6f66d8d6 },
    { "replay-retried.json", 0x984ad64ab696824a },
    { "replay-won-twice.json", 0x3c9123093481fbdb },
    { "slot/replays/best.json", 0x1ac8259151ffcf8d },
    { "slot/replays/last.json", 0x56f95eb995b7483f },
    { "slot/replays/imported-1.json", 0x3c9123093481fbdb },
  };

  for (guint i = 0; i < G_N_ELEMENTS (replays); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (CaveReplay) replay = cave_replay_load (sample (replays[i].name), NULL, NULL);
      g_autoptr (CaveRun) run = cave_replay_verify (replay, &error);

      g_assert_no_error (error);
      g_assert_cmphex (cave_run_hash (run), ==, replays[i].hash);
    }
}

static void
lay_out_slot (void)
{
  static const char *const names[] = {
    "run.json",          "records.json",      "dungeons/dungeon-1.json",
    "replays/best.json", "replays/last.json", "replays/imported-1.json"
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *from = g_build_filename (sample ("slot"), names[i], NULL);
      g_autofree char *to =
        g_build_filename (g_get_user_data_dir (), "cave-aged", "slot-1", names[i], NULL);
      g_autofree char *folder = g_path_get_dirname (to);
      g_autoptr (GBytes) contents = cave_file_read (from, CAVE_SAVE_LIMITS.bytes, NULL);

      g_assert_true (cave_file_make_folder (folder, NULL) && cave_file_write (to, contents, NULL));
    }
}

static void
test_a_slot_goes_on_with_its_records_and_its_best_replay (void)
{
  g_autoptr (CaveDungeon) hall =
    cave_dungeon_load (sample ("slot/dungeons/dungeon-1.json"), NULL, NULL);
  g_autofree char *best_path = cave_shelf_best_path (1, hall);
  g_autofree char *old_best = kit_read (sample ("slot/replays/best.json"));
  g_autofree char *best = NULL;
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveRecords) records = NULL;
  g_autoptr (GPtrArray) dungeons = NULL;
  g_autoptr (GPtrArray) imported = NULL;

  lay_out_slot ();
  run = cave_slot_load_run (1, NULL);
  kit_wait (run, 1);
  g_assert_true (cave_slot_store_run (1, run, NULL) && cave_slot_end_run (1, NULL));
  g_assert_null (kit_take_notice ());

  /* The Endless Cave's old result and its new one are ranked together. */
  records = cave_slot_load_records (1, NULL);
  dungeons = cave_records_rank (records);
  g_assert_cmpuint (dungeons->len, ==, 2);
  g_assert_cmpuint (((GPtrArray *) dungeons->pdata[0])->len, ==, 2);
  g_assert_cmpint (((CaveResult *) records->runs->pdata[0])->coins, ==, 50);

  best = kit_read (best_path);
  g_assert_cmpstr (best, ==, old_best);
  imported = cave_shelf_list_imported (1);
  g_assert_cmpuint (imported->len, ==, 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_dungeon_is_whole_and_its_seeds_give_the_same_floors);
  KIT_ADD (test_saves_play_on_and_keep_their_recordings);
  KIT_ADD (test_replays_play_exactly);
  KIT_ADD (test_a_slot_goes_on_with_its_records_and_its_best_replay);
  return g_test_run ();
}
