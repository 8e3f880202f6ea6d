#include "pilot.h"
#include "raider.h"
#include "reel.h"
#include "run/seek-points.h"

static CavePlayback *
open_playback (CaveReplay *replay)
{
  g_autoptr (GError) error = NULL;
  CavePlayback *playback = cave_playback_new (replay, NULL, &error);

  g_assert_no_error (error);
  return playback;
}

static void
seek_in_parts (CavePlayback *playback, int tick)
{
  guint64 shown = cave_run_hash (cave_playback_get_run (playback));

  cave_playback_prepare_seek (playback, tick);
  g_assert_cmphex (cave_run_hash (cave_playback_get_run (playback)), ==, shown);
  cave_playback_finish_seek (playback);
}

/* Watching from the start restores nothing after the first tick, so it is the plain play. */
static void
assert_seeks_as_it_plays (const CaveRun *run)
{
  g_autoptr (CavePlayback) playback = open_playback (reel_replay (run));
  g_autoptr (GArray) hashes = g_array_new (FALSE, FALSE, sizeof (guint64));
  CaveRandom random = cave_random_new (1, 0);

  g_assert_null (cave_playback_get_flaw (playback));
  do
    g_array_append_vals (hashes, &(guint64){ cave_run_hash (cave_playback_get_run (playback)) }, 1);
  while (cave_playback_step (playback));

  g_assert_cmpuint (hashes->len, ==, run->tick + 1);
  g_assert_cmphex (g_array_index (hashes, guint64, run->tick), ==, cave_run_hash (run));

  for (int i = 0; i < 100; i++)
    {
      int tick = cave_random_below (&random, run->tick + 1);

      (i % 3 == 0 ? cave_playback_seek : seek_in_parts) (playback, tick);
      g_assert_cmphex (cave_run_hash (cave_playback_get_run (playback)), ==,
                       g_array_index (hashes, guint64, tick));
    }
}

static void
test_seeking_equals_playing (void)
{
  static const char *const floors[] = {
    REEL_CAVE, REEL_ROOMS, REEL_SIDE, REEL_REROLLED,
    "{'generator': {'width': 120, 'height': 120, 'enemies': 30, 'enemy_kind': 'x'}}"
  };

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      g_autoptr (CaveRun) run = reel_start (floors[i]);

      reel_play (run, 330);
      for (guint loads = 0; loads < 3; loads++)
        reel_resume (&run);
      reel_play (run, 270);
      assert_seeks_as_it_plays (run);
    }
}

static void
test_seeking_crosses_floors_and_doors (void)
{
  g_autoptr (CaveDungeon) caves = cave_dungeon_load ("endless-cave", NULL, NULL);
  g_autoptr (CaveRun) in_caves = cave_run_new (caves, 1, 1, NULL);
  g_autoptr (CaveRun) in_rooms =
    reel_start ("{'generator': {'type': 'rooms', 'enemy_kind': 'x'}}, " REEL_CAVE);

  pilot_fly (in_caves, 3000);
  g_assert_cmpint (in_caves->floor, >, 1);
  assert_seeks_as_it_plays (in_caves);

  raider_play (in_rooms, 2000, 10);
  g_assert_cmpint (in_rooms->world->players.at[0].hero.kills, >, 6);
  assert_seeks_as_it_plays (in_rooms);
}

static void
test_it_foresees_its_worlds_and_keeps_within_its_span (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S...E", "'endless': true"));
  g_autoptr (CavePlayback) playback = NULL;
  const CaveRun *shown;

  kit_hold (run, kit_move (1, 0), 150);
  playback = open_playback (reel_replay (run));
  shown = cave_playback_get_run (playback);
  while (shown->tick < 150)
    {
      gboolean is_near = cave_playback_is_near (playback, shown->tick + 1);
      int floor = shown->floor;

      g_assert_true (shown->tick == 149 || !cave_playback_is_near (playback, shown->tick + 2));
      cave_playback_step (playback);
      g_assert_cmpint (is_near, ==, shown->floor == floor);
    }

  g_assert_cmpint (shown->floor, >, 1);
  cave_playback_seek (playback, -5);
  g_assert_cmpint (cave_playback_get_run (playback)->tick, ==, 0);
  cave_playback_seek (playback, G_MAXINT);
  g_assert_cmpint (cave_playback_get_run (playback)->tick, ==, 150);
}

static void
test_a_branch_plays_on_as_if_nothing_had_followed (void)
{
  g_autoptr (CaveRun) first = reel_start (REEL_REROLLED);
  g_autoptr (CaveRun) straight = reel_start (REEL_REROLLED);
  g_autoptr (CavePlayback) playback = NULL;
  g_autoptr (CaveRun) branch = NULL;

  for (int leg = 0; leg < 3; leg++)
    {
      reel_play (first, 100);
      reel_resume (&first);
    }

  playback = open_playback (cave_replay_new (first));
  cave_playback_seek (playback, 173);
  branch = cave_playback_branch (playback, cave_playback_get_run (playback)->tick);
  g_clear_pointer (&playback, cave_playback_free);

  reel_play (straight, 100);
  reel_resume (&straight);
  reel_play (straight, 73);
  kit_hold (straight, kit_fire (0, 1), 200);
  kit_hold (branch, kit_fire (0, 1), 200);
  g_assert_cmphex (cave_run_hash (branch), ==, cave_run_hash (straight));
  reel_assert_replays (branch);
}

static void
test_a_flawed_one_shows_the_floors_of_its_ghost (void)
{
  g_autoptr (CaveRun) run =
    reel_start ("{'tiles': ['..'], 'objects': [{'type': 'spawn', 'x': 0, "
                "'y': 0}, {'type': 'exit', 'x': 1, 'y': 0}]}, " REEL_REROLLED);
  g_autoptr (CavePlayback) playback = NULL;
  const CaveRun *shown;
  CaveReplay *replay;

  kit_hold (run, kit_move (1, 0), 50);
  reel_resume (&run);
  reel_play (run, 50);
  replay = cave_replay_new (run);
  replay->rules_revision = 99;
  replay->outfits[0].weapon = g_intern_string ("wheel");
  playback = open_playback (replay);
  kit_assert_contains (cave_playback_get_flaw (playback), "revision 99");

  g_assert_false (cave_playback_is_near (playback, 99));
  seek_in_parts (playback, 99);
  g_assert_true (cave_playback_is_near (playback, 100));
  g_assert_true (cave_playback_step (playback));
  g_assert_false (cave_playback_step (playback));
  shown = cave_playback_get_run (playback);
  g_assert_cmpint (shown->tick, ==, 100);
  g_assert_cmpint (shown->world->tick, ==, 0);
  g_assert_cmphex (cave_record_hash (shown->world->floor), ==,
                   cave_record_hash (run->world->floor));

  cave_playback_seek (playback, 0);
  g_assert_cmpint (cave_playback_get_run (playback)->floor, ==, 1);
}

static void
test_opening_can_be_cancelled (void)
{
  g_autoptr (CaveRun) run = reel_start (REEL_CAVE);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (cave_playback_new (cave_replay_new (run), cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_moments_are_thinned_to_fit (void)
{
  g_autoptr (CaveRun) run = reel_start (REEL_CAVE);
  g_autoptr (CaveSeekPoints) roomy = cave_seek_points_new (G_MAXSIZE);
  g_autoptr (CaveSeekPoints) tight = cave_seek_points_new (8 * sizeof (CaveWorld));
  guint64 last_hash;

  for (; run->tick < 3000; reel_play (run, 1))
    {
      g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);
      cave_seek_points_watch (roomy, run);
      cave_seek_points_watch (tight, run);
    }

  g_assert_cmpint (cave_seek_points_find (roomy, 119), ==, 60);
  g_assert_cmpint (cave_seek_points_find (tight, 119), ==, 0);
  g_assert_cmpint (cave_seek_points_find (tight, 3000), >, 2000);

  last_hash = cave_run_hash (run);
  cave_run_stop_recording (run);
  cave_seek_points_restore (tight, 3000, run);
  reel_play (run, 3000 - run->tick);
  g_assert_cmphex (cave_run_hash (run), ==, last_hash);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_seeking_equals_playing);
  KIT_ADD (test_seeking_crosses_floors_and_doors);
  KIT_ADD (test_it_foresees_its_worlds_and_keeps_within_its_span);
  KIT_ADD (test_a_branch_plays_on_as_if_nothing_had_followed);
  KIT_ADD (test_a_flawed_one_shows_the_floors_of_its_ghost);
  KIT_ADD (test_opening_can_be_cancelled);
  KIT_ADD (test_moments_are_thinned_to_fit);
  return g_test_run ();
}
