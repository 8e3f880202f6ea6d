#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files/file.h"
#include "base/files/lock.h"
#include "base/files/safekeeping.h"
#include "base/schema/schema-json.h"
#include "kit.h"

#define INTERRUPTIONS 200

/* Two that differ from their first row to their last, and each take several writes of a disk. */
static CaveDungeon *
make_dungeon (int which)
{
  CaveDungeon *dungeon = kit_dungeon ("'floors': [{}]");
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  g_free (floor->tiles);
  floor->tiles = cave_grid_new (200, 100 + which, which % 2 ? CAVE_TILE_RIVER : CAVE_TILE_OPEN);
  return dungeon;
}

static void
save (int which, const char *path)
{
  g_autoptr (CaveDungeon) dungeon = make_dungeon (which);
  g_autoptr (GError) error = NULL;

  cave_record_save (dungeon, path, &error);
  g_assert_no_error (error);
}

/* Asserts that it is whole. */
static int
find_which (const char *path)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (path, NULL, NULL);
  g_autoptr (CaveDungeon) expected = NULL;
  int which;

  g_assert_nonnull (dungeon);
  which = cave_dungeon_floor (dungeon, 1)->tiles->height - 100;
  expected = make_dungeon (which);
  g_assert_cmpuint (cave_record_hash (dungeon), ==, cave_record_hash (expected));
  return which;
}

static GDateTime *
find_offer (const char *path)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (cave_dungeon_load (path, NULL, &error));
  return cave_previous_copy_offer (path, error);
}

/* Where the next notice says that a file is kept. */
static char *
take_kept_path (void)
{
  g_autofree char *notice = kit_take_notice ();

  g_assert_nonnull (notice);
  return g_strdup (strchr (notice, '/'));
}

static void
assert_kept_for_good (const char *expected)
{
  g_autofree char *path = take_kept_path ();
  g_autofree char *kept = kit_read (path);

  g_assert_cmpstr (kept, ==, expected);
  g_assert_null (kit_take_notice ());
}

static void
assert_no_drafts_beside (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GPtrArray) drafts = cave_folder_list (folder, ".cave-aged-*");

  g_assert_cmpuint (drafts->len, ==, 0);
}

/* Closes `begun` after the first save. */
G_NORETURN static void
save_for_ever (const char *path, int which, int begun)
{
  save (which % 2, path);
  close (begun);

  for (;;)
    save (++which % 2, path);
}

static void
test_a_killed_save_leaves_the_old_file_or_the_new (void)
{
  g_autofree char *path = kit_path ("cave.json");
  g_autofree char *previous = cave_previous_copy_path (path);
  CaveRandom random = cave_random_new (8, 0);
  int found[2] = { 0 };

  save (1, path);
  save (0, path);

  for (int i = 0; i < KIT_ROUNDS (INTERRUPTIONS); i++)
    {
      int begun[2], status;
      pid_t child;
      char signal_byte;

      g_assert_no_errno (pipe (begun));
      child = fork ();

      if (child == 0)
        save_for_ever (path, i, begun[1]);

      /* However slow the disk, the child is in its stride before the wait begins. */
      close (begun[1]);
      g_assert_cmpint (read (begun[0], &signal_byte, 1), ==, 0);
      close (begun[0]);
      g_usleep ((gulong) cave_random_below (&random, 6000));
      kill (child, SIGKILL);
      waitpid (child, &status, 0);

      g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
      found[find_which (path)]++;
      find_which (previous);
    }

  g_assert_true (found[0] > 0 && found[1] > 0);

  /* It still knows its own file, and clears up what the kills left. */
  save (2, path);
  g_assert_null (kit_take_notice ());
  assert_no_drafts_beside (path);
  assert_no_drafts_beside (previous);
}

static void
test_a_disk_that_fills_at_any_byte_leaves_the_old_file (void)
{
  g_autofree char *path = kit_path ("cave.json");
  g_autofree char *previous = cave_previous_copy_path (path);
  g_autoptr (CaveDungeon) larger = make_dungeon (50);
  g_autoptr (GBytes) text = cave_record_serialize (larger);
  CaveRandom random = cave_random_new (9, 0);
  struct rlimit normal;

  save (1, path);
  save (0, path);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &normal);

  for (int i = 0; i < KIT_ROUNDS (INTERRUPTIONS); i++)
    {
      rlim_t room = (rlim_t) cave_random_below (&random, (int) g_bytes_get_size (text));
      g_autoptr (GError) error = NULL;

      setrlimit (RLIMIT_FSIZE, &(struct rlimit){ room, normal.rlim_max });
      cave_record_save (larger, path, &error);
      setrlimit (RLIMIT_FSIZE, &normal);

      g_assert_nonnull (error);
      kit_assert_contains (error->message, path);
      g_assert_cmpint (find_which (path), ==, 0);
      find_which (previous);
    }
}

static void
test_a_damaged_file_is_offered_its_copy_and_set_aside (void)
{
  g_autofree char *path = kit_path ("cave.json");
  g_autoptr (GDateTime) offer = NULL;
  g_autofree char *aside = NULL;
  g_autofree char *kept = NULL;

  save (1, path);
  save (2, path);
  save (2, path);
  g_file_set_contents (path, "{ torn", -1, NULL);
  offer = find_offer (path);
  g_assert_nonnull (offer);

  g_assert_true (cave_previous_copy_restore (path, NULL));
  aside = take_kept_path ();
  kept = kit_read (aside);
  g_assert_cmpstr (kept, ==, "{ torn");
  g_assert_cmpint (find_which (path), ==, 1);
}

static void
test_saving_over_what_cannot_be_read_keeps_it_and_the_good_copy (void)
{
  static const char *const texts[] = { "{ torn",
                                       "{\"format\": \"cave-aged/dungeon\", \"version\": 3}" };
  g_autofree char *path = kit_path ("cave.json");
  g_autofree char *previous = cave_previous_copy_path (path);

  save (1, path);
  save (2, path);

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *aside = g_strdup_printf (
        "%.*s.unreadable-%d", (int) (strlen (previous) - strlen (".previous")), previous, i + 1);
      g_autofree char *kept = NULL;
      g_autoptr (GDateTime) offer = NULL;

      g_file_set_contents (path, texts[i], -1, NULL);
      offer = find_offer (path);
      g_assert_cmpint (offer != NULL, ==, i == 0);

      save (3, path);
      kept = kit_read (aside);
      g_assert_cmpstr (kept, ==, texts[i]);
      g_assert_cmpint (find_which (previous), ==, 1);
    }
}

static void
test_a_new_file_does_not_inherit_the_copy_of_an_old_one (void)
{
  g_autofree char *path = kit_path ("cave.json");

  save (1, path);
  save (2, path);
  g_unlink (path);
  save (3, path);
  g_file_set_contents (path, "{ torn", -1, NULL);
  g_assert_null (find_offer (path));
}

static void
test_a_read_only_folder_is_named_as_the_cause (void)
{
  g_autofree char *path = kit_path ("cave.json");
  g_autoptr (CaveDungeon) dungeon = make_dungeon (2);
  g_autoptr (GError) error = NULL;

  if (getuid () == 0)
    {
      g_test_skip ("root may write anywhere");
      return;
    }

  save (1, path);
  g_chmod (g_get_user_cache_dir (), 0500);
  cave_record_save (dungeon, path, &error);
  g_chmod (g_get_user_cache_dir (), 0700);

  kit_assert_contains (error->message, "its folder is read-only");
  g_assert_cmpint (find_which (path), ==, 1);
}

static void
test_what_a_person_wrote_outlives_any_number_of_saves (void)
{
  static const char text[] =
    "// Two evenings\n{\"format\": \"cave-aged/dungeon\", \"version\": 2, \"floors\": [{}]}";
  g_autofree char *path = kit_path ("cave.json");

  g_file_set_contents (path, text, -1, NULL);
  for (int i = 0; i < 4; i++)
    save (i, path);

  assert_kept_for_good (text);
}

static void
test_so_does_a_file_of_an_older_version (void)
{
  g_autofree char *text = kit_read (kit_released ("dungeon.json"));
  g_autofree char *path = kit_path ("cave.json");
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  /* As that version's game would, with a receipt. */
  g_assert_true (cave_file_save (path, bytes, &(CaveFileKind){ .version = 1 }, NULL));
  for (int i = 0; i < 4; i++)
    save (i, path);

  assert_kept_for_good (text);
}

static void
test_so_does_an_edit_that_keeps_the_layout (void)
{
  g_autofree char *path = kit_path ("cave.json");
  g_autoptr (CaveDungeon) edited = make_dungeon (7);
  g_autofree char *text = kit_text_of (edited);

  save (1, path);
  g_file_set_contents (path, text, -1, NULL);
  for (int i = 0; i < 4; i++)
    save (i, path);

  assert_kept_for_good (text);
}

static void
test_a_file_from_another_copy_of_the_game_is_its_own (void)
{
  g_autofree char *path = kit_path ("cave.json");
  g_autofree char *previous = cave_previous_copy_path (path);
  g_autoptr (CaveDungeon) sent = make_dungeon (7);

  g_assert_true (cave_record_overwrite (sent, path, NULL));
  save (1, path);
  g_assert_null (kit_take_notice ());
  g_assert_cmpint (find_which (previous), ==, 7);
}

static void
test_an_output_keeps_a_stranger_for_good_and_its_own_once (void)
{
  static const char *const pictures[] = { "first", "second", "third" };
  g_autofree char *path = kit_path ("v.png");
  g_autofree char *previous = cave_previous_copy_path (path);
  g_autofree char *last = NULL;

  g_file_set_contents (path, "my cat", -1, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autoptr (GBytes) picture = g_bytes_new_static (pictures[i], strlen (pictures[i]));

      g_assert_true (cave_file_save (path, picture, NULL, NULL));
    }

  assert_kept_for_good ("my cat");
  last = kit_read (previous);
  g_assert_cmpstr (last, ==, "second");
}

static void
test_a_draft_is_swept_only_once_its_writer_has_gone (void)
{
  g_autofree char *path = kit_path ("cave.json");
  g_autofree char *draft = kit_path (".cave-aged-half-written-abc123");
  g_autofree char *own = kit_path (".cave-aged-backup");
  CaveFileLock *writer = cave_lock_try (draft);

  save (1, path);
  g_assert_true (cave_file_exists (draft));
  cave_lock_free (writer);
  g_file_set_contents (own, "precious", -1, NULL);
  save (2, path);
  g_assert_false (cave_file_exists (draft));
  g_assert_true (cave_file_exists (own));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_killed_save_leaves_the_old_file_or_the_new);
  KIT_ADD (test_a_disk_that_fills_at_any_byte_leaves_the_old_file);
  KIT_ADD (test_a_damaged_file_is_offered_its_copy_and_set_aside);
  KIT_ADD (test_saving_over_what_cannot_be_read_keeps_it_and_the_good_copy);
  KIT_ADD (test_a_new_file_does_not_inherit_the_copy_of_an_old_one);
  KIT_ADD (test_a_read_only_folder_is_named_as_the_cause);
  KIT_ADD (test_what_a_person_wrote_outlives_any_number_of_saves);
  KIT_ADD (test_so_does_a_file_of_an_older_version);
  KIT_ADD (test_so_does_an_edit_that_keeps_the_layout);
  KIT_ADD (test_a_file_from_another_copy_of_the_game_is_its_own);
  KIT_ADD (test_an_output_keeps_a_stranger_for_good_and_its_own_once);
  KIT_ADD (test_a_draft_is_swept_only_once_its_writer_has_gone);
  return g_test_run ();
}
