#include "base/files/file.h"
#include "kit.h"
#include "run/slots/slot.h"

static CaveRecords *
assert_results (int slot, guint count)
{
  CaveRecords *records = cave_slot_load_records (slot, NULL);

  g_assert_cmpuint (records->runs->len, ==, count);
  return records;
}

static gboolean
has_run (int slot)
{
  g_autoptr (CaveRun) run = cave_slot_load_run (slot, NULL);

  return run != NULL;
}

static void
test_a_finished_run_moves_to_the_records (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("So!E", NULL));
  g_autoptr (CaveRecords) records = NULL;
  const CaveResult *result;

  g_assert_true (cave_slot_store_run (2, run, NULL));
  g_assert_true (has_run (2) && !has_run (1));

  kit_hold (run, kit_move (1, 0), 60);
  g_assert_true (cave_slot_store_run (2, run, NULL));
  g_assert_false (has_run (2));

  records = assert_results (2, 1);
  result = records->runs->pdata[0];
  g_assert_false (result->won);
  g_assert_cmpint (result->coins, ==, 1);
}

static void
test_going_on_keeps_one_result (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SE", "'endless': true"));
  g_autoptr (CaveRun) resumed = NULL;
  g_autoptr (CaveRecords) records = NULL;
  const CaveResult *result;

  kit_hold (run, kit_move (1, 0), 200);
  g_assert_true (cave_slot_store_run (1, run, NULL));

  resumed = cave_slot_load_run (1, NULL);
  kit_hold (resumed, (CaveCommand){ .buttons = CAVE_BUTTON_GO_ON }, 1);
  g_assert_true (cave_slot_store_run (1, resumed, NULL) && cave_slot_end_run (1, NULL));

  records = assert_results (1, 1);
  result = records->runs->pdata[0];
  g_assert_true (result->won);
  g_assert_cmpint (result->floor, ==, 11);
}

static char *
path_beside_run (const char *name)
{
  g_autofree char *run = cave_slot_run_path (1);
  g_autofree char *folder = g_path_get_dirname (run);

  g_assert_true (cave_file_make_folder (folder, NULL));
  return g_build_filename (folder, name, NULL);
}

static void
assert_kept (const char *name, const char *expected)
{
  g_autofree char *path = path_beside_run (name);
  g_autofree char *text = kit_read (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_unreadable_files_are_set_aside_whole (void)
{
  g_autofree char *run_path = path_beside_run ("run.json");
  g_autofree char *records_path = path_beside_run ("records.json");
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("SE", NULL));
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (run_path, "{ torn", -1, NULL));
  g_assert_true (g_file_set_contents (records_path, "[]", -1, NULL));
  g_assert_null (cave_slot_load_run (1, &error));
  kit_assert_contains (error->message, "slot-1/run.json: line 1, column 3");
  assert_kept ("run.json", "{ torn");

  kit_hold (run, kit_move (1, 0), 60);
  g_assert_true (cave_slot_end_run (1, NULL) && cave_slot_store_run (1, run, NULL));
  assert_kept ("run.json.unreadable-1", "{ torn");
  assert_kept ("records.json.unreadable-1", "[]");
  cave_record_free (assert_results (1, 1));
}

static void
test_names_never_become_paths (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", "'name': '../../run'");
  g_autofree char *first = cave_slot_add_dungeon (1, dungeon, NULL);
  g_autofree char *hidden = cave_slot_hide_file (first, NULL);
  g_autofree char *second = cave_slot_add_dungeon (1, dungeon, NULL);
  g_autoptr (GPtrArray) listed = cave_slot_list_dungeons (1);

  g_assert_true (g_str_has_suffix (second, "slot-1/dungeons/dungeon-2.json"));
  g_assert_cmpuint (listed->len, ==, 1);
  g_assert_true (cave_file_move (hidden, first, NULL));
}

static void
test_records_of_the_first_format_open_and_rank (void)
{
  g_autoptr (CaveRecords) records =
    cave_records_load (g_test_get_filename (G_TEST_DIST, "data", "records-1.json", NULL), NULL);
  g_autoptr (GPtrArray) dungeons = cave_records_rank (records);
  g_autoptr (GPtrArray) ranked = g_ptr_array_new ();

  for (guint i = 0; i < dungeons->len; i++)
    g_ptr_array_extend (ranked, dungeons->pdata[i], NULL, NULL);

  g_assert_cmpuint (ranked->len, ==, 3);
  for (guint i = 0; i < ranked->len; i++)
    g_assert_true (ranked->pdata[i] == records->runs->pdata[2 - i]);
}

/* Takes the dungeon. */
static CaveRun *
walk_out_of (CaveDungeon *dungeon, int delay)
{
  CaveRun *run = kit_start (dungeon);

  kit_wait (run, delay);
  kit_hold (run, kit_move (1, 0), 200);
  return run;
}

static guint
count_results (const GPtrArray *dungeons, guint index)
{
  return ((const GPtrArray *) dungeons->pdata[index])->len;
}

static void
test_each_dungeon_is_ranked_alone_and_keeps_its_place (void)
{
  g_autoptr (CaveRecords) records = cave_record_new (&cave_records_schema, 0);
  g_autoptr (CaveRun) rare = walk_out_of (kit_sketch ("S!E", NULL), 0);
  g_autoptr (CaveRun) slow = walk_out_of (kit_sketch ("SE", NULL), 30);
  g_autoptr (CaveRun) quick = walk_out_of (kit_sketch ("SE", NULL), 0);
  g_autoptr (GPtrArray) dungeons = NULL;

  cave_records_add (records, rare);
  for (int i = 0; i < CAVE_MOST_RESULTS; i++)
    cave_records_add (records, i == 5 ? quick : slow);

  dungeons = cave_records_rank (records);
  g_assert_cmpuint (dungeons->len, ==, 2);
  g_assert_cmpuint (count_results (dungeons, 0), ==, CAVE_MOST_RESULTS - 1);
  g_assert_cmpuint (count_results (dungeons, 1), ==, 1);
  g_assert_cmpint (((CaveResult *) ((GPtrArray *) dungeons->pdata[0])->pdata[0])->ticks, ==,
                   quick->tick);
}

static void
test_damaged_records_keep_every_line_that_can_be_read (void)
{
  g_autofree char *path = path_beside_run ("records.json");
  g_autoptr (CaveRecords) records = cave_record_new (&cave_records_schema, 0);
  g_autoptr (CaveRun) run = walk_out_of (kit_sketch ("SE", NULL), 0);
  g_autofree char *text = NULL;

  for (int i = 0; i < 50; i++)
    {
      run->seed++;
      cave_records_add (records, run);
    }

  text = kit_text_of (records);
  *strstr (text, "\"won\"") = '\xff';
  g_assert_true (g_file_set_contents (path, text, (gssize) strlen (text) - 4, NULL));

  g_assert_true (cave_slot_store_run (1, run, NULL));
  cave_record_free (assert_results (1, 50));
  kit_assert_notice ("49 earlier runs were recovered");
  kit_assert_notice ("records.json.unreadable-1");
}

static void
test_one_window_at_a_time_plays_in_a_slot (void)
{
  g_autoptr (GError) error = NULL;
  CaveFileLock *first = cave_slot_claim (1, NULL);
  g_autoptr (CaveFileLock) other_slot = cave_slot_claim (2, NULL);
  g_autoptr (CaveFileLock) later = NULL;

  g_assert_true (first != NULL && other_slot != NULL);
  g_assert_null (cave_slot_claim (1, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);

  cave_lock_free (first);
  later = cave_slot_claim (1, NULL);
  g_assert_nonnull (later);
}

static void
test_only_a_game_that_is_alone_clears_up_after_a_kill (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("SE", NULL);
  gboolean is_alone;
  CaveFileLock *first = cave_slots_open (&is_alone);
  g_autofree char *path = cave_slot_add_dungeon (1, dungeon, NULL);
  g_autofree char *hidden = cave_slot_hide_file (path, NULL);
  g_autofree char *draft = path_beside_run (".cave-aged-abc123");

  g_assert_true (is_alone && g_file_set_contents (draft, "half", -1, NULL));
  cave_lock_free (cave_slots_open (&is_alone));
  g_assert_true (!is_alone && cave_file_exists (hidden));

  cave_lock_free (first);
  cave_lock_free (cave_slots_open (&is_alone));
  g_assert_true (is_alone && cave_file_exists (path));
  g_assert_false (cave_file_exists (hidden) || cave_file_exists (draft));
  kit_assert_notice ("dungeon-1.json");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_finished_run_moves_to_the_records);
  KIT_ADD (test_going_on_keeps_one_result);
  KIT_ADD (test_unreadable_files_are_set_aside_whole);
  KIT_ADD (test_names_never_become_paths);
  KIT_ADD (test_records_of_the_first_format_open_and_rank);
  KIT_ADD (test_each_dungeon_is_ranked_alone_and_keeps_its_place);
  KIT_ADD (test_damaged_records_keep_every_line_that_can_be_read);
  KIT_ADD (test_one_window_at_a_time_plays_in_a_slot);
  KIT_ADD (test_only_a_game_that_is_alone_clears_up_after_a_kill);
  return g_test_run ();
}
