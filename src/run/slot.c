#include "run/slot-private.h"

#include "base/file.h"
#include "run/save.h"
#include "run/shelf.h"

#define HIDDEN_SUFFIX ".deleted"

char *
cave_slot_path (int slot, const char *name)
{
  g_autofree char *folder = g_strdup_printf ("slot-%d", slot);

  g_assert (slot >= 1 && slot <= CAVE_N_SLOTS);

  return g_build_filename (g_get_user_data_dir (), "cave-aged", folder, name, NULL);
}

char *
cave_slot_new_path (int slot, const char *folder_name, const char *stem, guint64 first,
                    GError **error)
{
  g_autofree char *folder = cave_slot_path (slot, folder_name);

  if (!cave_file_make_folder (folder, error))
    return NULL;

  for (guint64 number = first;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s-%" G_GUINT64_FORMAT ".json", stem, number);
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *hidden = g_strconcat (path, HIDDEN_SUFFIX, NULL);

      if (!cave_file_exists (path) && !cave_file_exists (hidden))
        return g_steal_pointer (&path);
    }
}

/* Its previous copy would be of a run that is over. */
static gboolean
remove_run (const char *path, GError **error)
{
  if (!cave_file_remove (path, error))
    return FALSE;

  cave_previous_copy_remove (path);
  return TRUE;
}

char *
cave_slot_run_path (int slot)
{
  return cave_slot_path (slot, "run.json");
}

CaveRun *
cave_slot_load_run (int slot, GError **error)
{
  g_autofree char *path = cave_slot_run_path (slot);

  return cave_file_exists (path) ? cave_run_load (path, error) : NULL;
}

char *
cave_slot_records_path (int slot)
{
  return cave_slot_path (slot, "records.json");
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
  g_autofree char *path = cave_slot_records_path (slot);
  g_autofree char *previous = cave_previous_copy_path (path);
  g_autoptr (CaveRecords) records = cave_records_load (path, NULL);
  g_autoptr (GError) unkept = NULL;

  /* Saving sets a damaged file aside. */
  if (records == NULL)
    records = cave_records_load (previous, NULL);
  if (records == NULL)
    records = cave_record_new (&cave_records_schema, 0);

  cave_records_add (records, run);
  if (!cave_record_save (records, path, error))
    return FALSE;

  /* To fail now would have the run recorded twice, or keep the slot from starting another. */
  if (run->recording != NULL && !cave_shelf_keep (slot, run, &unkept))
    g_message ("%s", unkept->message);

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
  g_autoptr (GError) unreadable = NULL;
  g_autoptr (CaveRun) run = cave_slot_load_run (slot, &unreadable);

  if (unreadable != NULL)
    {
      g_autofree char *aside = cave_file_set_aside (path, error);

      return aside != NULL && remove_run (path, error);
    }

  return run == NULL || (record_run (slot, run, error) && remove_run (path, error));
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
cave_slot_list (int slot, const char *folder_name)
{
  g_autofree char *folder = cave_slot_path (slot, folder_name);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (name[0] != '.' && g_str_has_suffix (name, ".json"))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  return paths;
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
cave_slot_hide_dungeon (const char *path, GError **error)
{
  g_autofree char *hidden = g_strconcat (path, HIDDEN_SUFFIX, NULL);

  return cave_file_move (path, hidden, error) ? g_steal_pointer (&hidden) : NULL;
}
