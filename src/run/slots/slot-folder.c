#include "run/slots/slot-folder.h"

#include "base/files/file.h"
#include "run/extensions.h"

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
      g_autofree char *hidden = g_strconcat (path, CAVE_HIDDEN_SUFFIX, NULL);

      if (!cave_file_exists (path) && !cave_file_exists (hidden))
        return g_steal_pointer (&path);
    }
}

static GPtrArray *
list_files (const char *folder, const char *suffix)
{
  static const char *const extensions[] = { "json", CAVE_DUNGEON_EXTENSION, CAVE_REPLAY_EXTENSION };
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    {
      g_autofree char *pattern = g_strconcat ("*.", extensions[i], suffix, NULL);

      g_ptr_array_extend_and_steal (paths, cave_folder_list (folder, pattern));
    }

  return paths;
}

GPtrArray *
cave_slot_list (int slot, const char *folder_name)
{
  g_autofree char *folder = cave_slot_path (slot, folder_name);

  return list_files (folder, "");
}

GPtrArray *
cave_slot_list_hidden (int slot, const char *folder_name)
{
  g_autofree char *folder = cave_slot_path (slot, folder_name);

  return list_files (folder, CAVE_HIDDEN_SUFFIX);
}
