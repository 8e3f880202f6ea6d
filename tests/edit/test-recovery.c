#include <glib/gstdio.h>

#include "base/files/file.h"
#include "designer.h"
#include "edit/recovery.h"

static void
set_name (CaveDocument *document, const char *name)
{
  cave_document_set (document, cave_document_get_dungeon (document), "name",
                     (CaveValue){ .text = g_strdup (name) });
}

static void
note_trouble (gpointer flag, const GError *error)
{
  *(gboolean *) flag = TRUE;
}

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "cave-aged", "recovery", NULL);
}

/* The path of the first dungeon in the folder, or NULL. */
static char *
find_copy (void)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, ".json"))
      return g_build_filename (folder, name, NULL);

  return NULL;
}

static void
test_a_copy_comes_back_as_unsaved_work_on_its_own_file (void)
{
  g_autofree char *path = kit_path ("caf\xe9 #1.json");
  g_autoptr (CaveDocument) document = cave_document_new (kit_new_room (), NULL);
  CaveRecovery *recovery = cave_recovery_new (document, 2, NULL, NULL, NULL);
  g_autoptr (CaveDocument) recovered = NULL;
  g_autoptr (GPtrArray) leftovers = NULL;
  g_autofree char *copy = NULL;
  int slot;

  designer_save (document, path);
  set_name (document, "Lost");
  while ((copy = find_copy ()) == NULL)
    g_main_context_iteration (NULL, TRUE);

  leftovers = cave_recovery_list_leftovers ();
  g_assert_cmpuint (leftovers->len, ==, 0);

  recovered = cave_recovery_open (copy, &slot, NULL);
  g_assert_cmpstr (cave_document_get_dungeon (recovered)->name, ==, "Lost");
  g_assert_cmpstr (cave_document_get_path (recovered), ==, path);
  g_assert_true (slot == 2 && cave_document_is_modified (recovered));
  g_assert_false (cave_document_has_changed_on_disk (recovered));

  /* Saving takes the copy away, and the recovered work is then older than the file. */
  designer_save (document, path);
  g_assert_false (cave_file_exists (copy));
  g_assert_true (cave_document_has_changed_on_disk (recovered));
  cave_recovery_free (recovery);
}

static void
test_a_copy_without_its_note_is_still_offered (void)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *copy = g_build_filename (folder, "old.json", NULL);
  g_autoptr (CaveDungeon) dungeon = kit_new_room ();
  g_autoptr (GPtrArray) leftovers = NULL;
  g_autoptr (CaveDocument) recovered = NULL;
  int slot;

  g_assert_true (cave_file_make_folder (folder, NULL) && cave_record_save (dungeon, copy, NULL));
  leftovers = cave_recovery_list_leftovers ();
  g_assert_cmpuint (leftovers->len, ==, 1);
  recovered = cave_recovery_open (leftovers->pdata[0], &slot, NULL);
  g_assert_null (cave_document_get_path (recovered));

  cave_recovery_free (cave_recovery_new (recovered, 1, copy, NULL, NULL));
  g_assert_false (cave_file_exists (copy));
}

static void
test_a_copy_that_cannot_be_written_is_reported (void)
{
  g_autofree char *blocker = g_build_filename (g_get_user_state_dir (), "cave-aged", NULL);
  g_autoptr (CaveDocument) document = cave_document_new (kit_new_room (), NULL);
  gboolean has_failed = FALSE;
  CaveRecovery *recovery = cave_recovery_new (document, 1, NULL, note_trouble, &has_failed);

  g_assert_true (cave_file_make_folder (g_get_user_state_dir (), NULL) &&
                 g_file_set_contents (blocker, "", 0, NULL));
  set_name (document, "Lost");
  designer_wait_for (&has_failed);
  g_assert_true (cave_document_is_modified (document));
  cave_recovery_free (recovery);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_copy_comes_back_as_unsaved_work_on_its_own_file);
  KIT_ADD (test_a_copy_without_its_note_is_still_offered);
  KIT_ADD (test_a_copy_that_cannot_be_written_is_reported);
  return g_test_run ();
}
