#include "run/slots/slot.h"

#include <glib/gi18n.h>

#include "base/files/file.h"
#include "base/notice.h"
#include "run/save.h"
#include "run/slots/replaced.h"
#include "run/slots/shelf.h"

/* Its previous copy would be of a run that is over. */
static gboolean
remove_run (const char *path, GError **error)
{
  if (!cave_file_remove (path, error))
    return FALSE;

  cave_file_forget (path);
  return TRUE;
}

char *
cave_slot_run_path (int slot)
{
  return cave_slot_path (slot, "run.json");
}

CaveFileLock *
cave_slot_claim (int slot, GError **error)
{
  g_autofree char *folder = cave_slot_path (slot, NULL);
  g_autofree char *path = g_strconcat (folder, ".lock", NULL);
  CaveFileLock *lock = cave_lock_try (path);

  if (lock == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                 _ ("Slot %d is being played in another Cave Aged. Leave the run there, or choose "
                    "another slot."),
                 slot);

  return lock;
}

CaveRun *
cave_slot_load_run (int slot, GError **error)
{
  g_autofree char *path = cave_slot_run_path (slot);

  return cave_file_exists (path) ? cave_run_load (path, error) : NULL;
}

CaveRecords *
cave_slot_load_records (int slot, GError **error)
{
  g_autofree char *path = cave_slot_records_path (slot);

  return cave_records_load (path, error);
}

static gboolean
record_run (int slot, const CaveRun *run, GError **error)
{
  g_autoptr (GError) unkept = NULL;

  if (!cave_career_record (slot, run, error))
    return FALSE;

  /* To fail now would have the run recorded twice, or keep the slot from starting another. */
  if (run->recording != NULL && !cave_shelf_keep (slot, run, &unkept))
    cave_notice (_ ("The run is in the records, but its replay could not be kept. %s"),
                 unkept->message);

  return TRUE;
}

gboolean
cave_slot_store_run (int slot, const CaveRun *run, GError **error)
{
  g_autofree char *folder = cave_slot_path (slot, NULL);
  g_autofree char *path = cave_slot_run_path (slot);
  gboolean is_over = cave_run_status (run) != CAVE_RUN_PLAYING;

  if (!cave_file_make_folder (folder, error) || (is_over && !record_run (slot, run, error)))
    return FALSE;

  return is_over && !cave_run_can_go_on (run) ? remove_run (path, error)
                                              : cave_run_save (run, path, error);
}

gboolean
cave_slot_end_run (int slot, GError **error)
{
  g_autofree char *path = cave_slot_run_path (slot);
  g_autoptr (CaveRun) run = NULL;

  if (!cave_file_exists (path))
    return TRUE;

  run = cave_run_load_as_left (path, NULL);
  return (run != NULL ? record_run (slot, run, error) : cave_file_set_aside (path, error)) &&
         remove_run (path, error);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
cave_slot_list_dungeons (int slot)
{
  GPtrArray *paths = cave_slot_list (slot, "dungeons");

  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

char *
cave_slot_new_dungeon_path (int slot, GError **error)
{
  return cave_slot_new_path (slot, "dungeons", "dungeon", 1, error);
}

char *
cave_slot_add_dungeon (int slot, const CaveDungeon *dungeon, GError **error)
{
  g_autofree char *path = cave_slot_new_dungeon_path (slot, error);

  return path != NULL && cave_record_save (dungeon, path, error) ? g_steal_pointer (&path) : NULL;
}

char *
cave_slot_hide_file (const char *path, GError **error)
{
  g_autofree char *hidden = g_strconcat (path, CAVE_HIDDEN_SUFFIX, NULL);

  return cave_file_move (path, hidden, error) ? g_steal_pointer (&hidden) : NULL;
}

static void
tidy_folder (int slot, const char *folder_name)
{
  g_autofree char *folder = cave_slot_path (slot, folder_name);
  g_autoptr (GPtrArray) hidden = cave_slot_list_hidden (slot, folder_name);

  cave_file_sweep_drafts (folder);
  for (guint i = 0; i < hidden->len; i++)
    {
      const char *from = hidden->pdata[i];
      g_autofree char *to = g_strndup (from, strlen (from) - strlen (CAVE_HIDDEN_SUFFIX));
      g_autofree char *name = cave_file_display_name (to);

      if (cave_file_move (from, to, NULL))
        cave_notice (_ ("A deletion was cut short, so the file is back: %s"), name);
    }
}

static void
tidy_slots (void)
{
  static const char *const folders[] = { NULL, "dungeons", CAVE_REPLACED_FOLDER, "replays",
                                         "replays/best" };

  for (int slot = 1; slot <= CAVE_N_SLOTS; slot++)
    for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
      tidy_folder (slot, folders[i]);
}

CaveFileLock *
cave_slots_open (gboolean *is_alone)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "cave-aged", "open.lock", NULL);
  CaveFileLock *alone = cave_lock_try (path);

  *is_alone = alone != NULL;
  if (alone != NULL)
    {
      tidy_slots ();
      cave_lock_free (alone);
    }

  return cave_lock_share (path);
}
