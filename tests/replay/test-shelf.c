#include "base/files/file.h"
#include "reel.h"
#include "run/company.h"
#include "run/slots/shelf.h"
#include "run/slots/slot.h"

/* The longer it dawdles, the lower it ranks. */
static CaveRun *
win_after (int ticks)
{
  CaveRun *run = kit_start (kit_sketch ("SE", NULL));

  kit_wait (run, ticks);
  kit_hold (run, kit_move (1, 0), 60);
  return run;
}

/* Takes the path. */
static int
ticks_of (char *path)
{
  g_autoptr (CaveReplay) replay = cave_replay_load (path, NULL, NULL);

  g_free (path);
  return replay != NULL ? replay->result->ticks : -1;
}

static void
test_a_slot_keeps_its_last_and_its_best (void)
{
  g_autoptr (CaveRun) slow = win_after (50);
  g_autoptr (CaveRun) quick = win_after (10);

  g_assert_true (cave_slot_store_run (1, slow, NULL));
  g_assert_cmpint (ticks_of (cave_shelf_best_path (1, slow->dungeon)), ==, slow->tick);

  g_assert_true (cave_slot_store_run (1, quick, NULL) && cave_slot_store_run (1, slow, NULL));
  g_assert_cmpint (ticks_of (cave_shelf_best_path (1, slow->dungeon)), ==, quick->tick);
  g_assert_cmpint (ticks_of (cave_shelf_last_path (1)), ==, slow->tick);
  g_assert_cmpint (ticks_of (cave_shelf_last_path (2)), ==, -1);
}

static CaveRun *
win_as_pair_after (int ticks)
{
  CaveRun *run = kit_start (kit_sketch ("SE", NULL));

  kit_wait (run, ticks);
  cave_run_join (run, NULL, NULL);
  cave_run_leave (run);
  kit_hold (run, kit_move (1, 0), 60);
  return run;
}

static void
test_a_pair_and_one_alone_each_keep_a_best (void)
{
  g_autoptr (CaveRun) slow = win_after (50);
  g_autoptr (CaveRun) pair = win_as_pair_after (30);
  g_autoptr (CaveRun) quick = win_after (10);
  g_autoptr (CaveCareer) before = NULL;
  g_autoptr (CaveCareer) after = NULL;

  g_assert_true (cave_slot_store_run (1, slow, NULL) && cave_slot_store_run (1, pair, NULL));
  before = cave_career_load (1);
  g_assert_cmpint (ticks_of (cave_shelf_best_path (1, slow->dungeon)), ==, slow->tick);
  g_assert_cmpint (cave_career_best (before, slow->dungeon->name, 1)->ticks, ==, slow->tick);

  g_assert_true (cave_slot_store_run (1, quick, NULL));
  after = cave_career_load (1);
  g_assert_cmpint (ticks_of (cave_shelf_pair_best_path (1, slow->dungeon)), ==, pair->tick);
  g_assert_cmpint (cave_career_best (after, slow->dungeon->name, 2)->ticks, ==, pair->tick);
}

static void
test_an_abandoned_run_is_kept_if_it_was_played (void)
{
  g_autoptr (CaveRun) played = reel_start (REEL_REROLLED);
  g_autoptr (CaveRun) untouched = reel_start (REEL_CAVE);
  g_autofree char *path = cave_shelf_last_path (1);
  g_autoptr (CaveReplay) replay = NULL;
  g_autoptr (CaveRun) again = NULL;

  reel_play (played, 90);
  g_assert_true (cave_slot_store_run (1, played, NULL));
  g_assert_false (cave_file_exists (path));
  g_assert_true (cave_slot_end_run (1, NULL));
  g_assert_true (cave_slot_store_run (1, untouched, NULL) && cave_slot_end_run (1, NULL));

  replay = cave_replay_load (path, NULL, NULL);
  again = cave_replay_verify (replay, NULL);
  g_assert_cmpint (again->tick, ==, 90);
}

static void
test_an_unreadable_replay_is_set_aside (void)
{
  g_autoptr (CaveRun) run = win_after (0);
  g_autofree char *path = cave_shelf_best_path (1, run->dungeon);
  g_autofree char *aside = g_strconcat (path, ".unreadable-1", NULL);
  g_autofree char *kept = NULL;

  g_assert_true (cave_shelf_keep (1, run, NULL));
  g_assert_true (g_file_set_contents (path, "{ torn", -1, NULL));
  g_assert_true (cave_shelf_keep (1, run, NULL));
  kept = kit_read (aside);
  g_assert_cmpstr (kept, ==, "{ torn");
  g_assert_cmpint (ticks_of (cave_shelf_best_path (1, run->dungeon)), ==, run->tick);
}

static void
test_a_run_is_recorded_even_if_its_replay_cannot_be_kept (void)
{
  g_autoptr (CaveRun) run = win_after (0);
  g_autofree char *path = cave_shelf_last_path (1);
  g_autoptr (CaveRecords) records = NULL;

  g_assert_true (cave_file_make_folder (path, NULL));
  g_assert_true (cave_slot_store_run (1, run, NULL));
  kit_assert_notice ("last.json");

  records = cave_slot_load_records (1, NULL);
  g_assert_cmpuint (records->runs->len, ==, 1);
}

static void
test_imports_stay_in_their_order (void)
{
  g_autoptr (CaveRun) own = win_after (0);
  g_autoptr (GPtrArray) listed = NULL;

  g_assert_true (cave_shelf_keep (1, own, NULL));

  for (int i = 0; i < 12; i++)
    {
      g_autoptr (CaveRun) run = win_after (i);
      g_autoptr (CaveReplay) replay = cave_replay_new (run);
      g_autofree char *path = cave_shelf_import (1, replay, NULL);

      g_assert_nonnull (path);
    }

  listed = cave_shelf_list_imported (1);
  g_assert_cmpuint (listed->len, ==, 12);
  for (int i = 0; i < 12; i++)
    g_assert_cmpint (ticks_of (g_strdup (listed->pdata[i])), ==, own->tick + i);
}

static void
test_an_import_never_takes_an_earlier_place (void)
{
  g_autoptr (CaveRun) run = win_after (0);
  g_autoptr (CaveReplay) replay = cave_replay_new (run);
  g_autofree char *first = cave_shelf_import (1, replay, NULL);
  g_autofree char *second = cave_shelf_import (1, replay, NULL);
  g_autofree char *third =
    cave_file_remove (first, NULL) ? cave_shelf_import (1, replay, NULL) : NULL;
  g_autofree char *hidden = cave_slot_hide_file (third, NULL);
  g_autofree char *fourth = cave_shelf_import (1, replay, NULL);
  g_autoptr (GPtrArray) listed = cave_shelf_list_imported (1);

  g_assert_true (cave_file_move (hidden, third, NULL));
  g_assert_cmpuint (listed->len, ==, 2);
  g_assert_cmpstr (listed->pdata[0], ==, second);
  g_assert_cmpstr (listed->pdata[1], ==, fourth);
}

static void
test_a_quick_win_elsewhere_leaves_a_dungeon_its_best (void)
{
  g_autoptr (CaveRun) epic = kit_start (kit_sketch ("S.........E", "'name': 'Same'"));
  g_autoptr (CaveRun) stroll = kit_start (kit_sketch ("SE", "'name': 'Same'"));
  g_autoptr (GPtrArray) best = NULL;

  kit_hold (epic, kit_move (1, 0), 200);
  kit_hold (stroll, kit_move (1, 0), 200);
  g_assert_true (cave_slot_store_run (1, epic, NULL) && cave_slot_store_run (1, stroll, NULL));

  best = cave_shelf_list_best (1);
  g_assert_cmpuint (best->len, ==, 2);
  g_assert_cmpint (ticks_of (cave_shelf_best_path (1, epic->dungeon)), ==, epic->tick);
  g_assert_cmpint (ticks_of (cave_shelf_best_path (1, stroll->dungeon)), ==, stroll->tick);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_slot_keeps_its_last_and_its_best);
  KIT_ADD (test_a_pair_and_one_alone_each_keep_a_best);
  KIT_ADD (test_an_abandoned_run_is_kept_if_it_was_played);
  KIT_ADD (test_an_unreadable_replay_is_set_aside);
  KIT_ADD (test_a_run_is_recorded_even_if_its_replay_cannot_be_kept);
  KIT_ADD (test_imports_stay_in_their_order);
  KIT_ADD (test_an_import_never_takes_an_earlier_place);
  KIT_ADD (test_a_quick_win_elsewhere_leaves_a_dungeon_its_best);
  return g_test_run ();
}
