#include <glib/gstdio.h>

#include "reel.h"
#include "run/slots/autosave.h"
#include "run/slots/slot.h"

static void
let_it_finish (CaveAutosave *autosave)
{
  while (cave_autosave_is_busy (autosave))
    g_main_context_iteration (NULL, TRUE);
}

static int
saved_tick (void)
{
  g_autoptr (CaveRun) saved = cave_slot_load_run (1, NULL);

  return saved != NULL ? saved->tick : -1;
}

static void
test_a_snapshot_is_the_very_save_though_the_run_plays_on (void)
{
  static const char *const floors[] = { REEL_CAVE, REEL_ROOMS, REEL_SIDE, REEL_REROLLED };
  g_autofree char *direct = kit_path ("direct.json");
  g_autofree char *path = cave_slot_run_path (1);

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      g_autoptr (CaveRun) run = reel_start (floors[i]);
      g_autoptr (CaveAutosave) autosave = cave_autosave_new (1, run, FALSE);

      for (int round = 0; round < 6 && cave_run_status (run) == CAVE_RUN_PLAYING; round++)
        {
          g_autofree char *expected = NULL;
          g_autofree char *written = NULL;

          g_assert_true (cave_run_save (run, direct, NULL));
          cave_autosave_request (autosave);
          reel_play (run, 37 + round);
          let_it_finish (autosave);

          expected = kit_read (direct);
          written = kit_read (path);
          g_assert_cmpstr (written, ==, expected);
        }
    }

  g_assert_null (kit_take_notice ());
}

static void
follow (CaveAutosave *autosave, CaveRun *run, CaveCommand command, int ticks)
{
  for (; ticks > 0 && cave_run_status (run) == CAVE_RUN_PLAYING; ticks--)
    {
      cave_run_step (run, &command);
      cave_autosave_follow (autosave);
    }
}

static void
test_it_saves_every_ten_seconds_and_records_an_end_once (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.E", NULL));
  g_autoptr (CaveAutosave) autosave = cave_autosave_new (1, run, TRUE);
  g_autoptr (CaveRecords) records = NULL;

  follow (autosave, run, kit_move (0, 0), CAVE_AUTOSAVE_TICKS - 1);
  let_it_finish (autosave);
  g_assert_cmpint (saved_tick (), ==, -1);
  follow (autosave, run, kit_move (0, 0), 1);
  let_it_finish (autosave);
  g_assert_cmpint (saved_tick (), ==, 600);

  follow (autosave, run, kit_move (1, 0), 60);
  g_assert_true (cave_autosave_flush (autosave, NULL));
  let_it_finish (autosave);
  records = cave_slot_load_records (1, NULL);
  g_assert_cmpuint (records->runs->len, ==, 1);
  g_assert_cmpint (saved_tick (), ==, -1);
}

static void
test_an_earlier_state_never_replaces_a_later (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.E", NULL));
  g_autoptr (CaveAutosave) autosave = cave_autosave_new (1, run, FALSE);

  for (int i = 0; i < 20; i++)
    {
      cave_autosave_request (autosave);
      kit_wait (run, 1);
      g_assert_true (cave_autosave_flush (autosave, NULL));
      let_it_finish (autosave);
      g_assert_cmpint (saved_tick (), ==, run->tick);
    }
}

static void
test_a_series_of_failures_is_told_once (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.E", NULL));
  g_autoptr (CaveAutosave) autosave = cave_autosave_new (1, run, FALSE);
  g_autofree char *path = cave_slot_run_path (1);

  g_assert_true (cave_autosave_flush (autosave, NULL));
  g_assert_no_errno (g_chmod (path, 0444));
  for (int i = 0; i < 3; i++)
    {
      kit_wait (run, 1);
      cave_autosave_request (autosave);
      let_it_finish (autosave);
    }

  kit_assert_notice ("run.json: Permission denied");
  g_assert_null (kit_take_notice ());
  g_assert_false (cave_autosave_flush (autosave, NULL));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_snapshot_is_the_very_save_though_the_run_plays_on);
  KIT_ADD (test_it_saves_every_ten_seconds_and_records_an_end_once);
  KIT_ADD (test_an_earlier_state_never_replaces_a_later);
  KIT_ADD (test_a_series_of_failures_is_told_once);
  return g_test_run ();
}
