/* What release 0.1 stored opens whole. The files and the hashes here came from its own build, and
 * are never made again. */
#include "base/file.h"
#include "kit.h"
#include "run/replay.h"
#include "run/save.h"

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
  g_autofree char *written = kit_text_of (dungeon);

  g_assert_cmpstr (written, ==, stored);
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

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_dungeon_is_whole_and_its_seeds_give_the_same_floors);
  KIT_ADD (test_saves_play_on_and_keep_their_recordings);
  KIT_ADD (test_replays_play_exactly);
  return g_test_run ();
}
