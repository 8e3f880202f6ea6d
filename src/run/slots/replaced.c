#include "run/slots/replaced.h"

#include "base/files/file.h"
#include "base/files/safekeeping.h"
#include "run/slots/slot-folder.h"

GPtrArray *
cave_slot_list_replaced (int slot)
{
  return cave_slot_list (slot, CAVE_REPLACED_FOLDER);
}

static gboolean
copy_file (const char *from, const char *to, GError **error)
{
  g_autoptr (GBytes) contents = cave_file_read (from, CAVE_LARGEST_FILE, error);

  return contents != NULL && cave_file_write (to, contents, error);
}

/* With the dungeon, or else with the file. The copy is on the disk before anything is replaced. */
static char *
replace (int slot, const char *path, const CaveDungeon *dungeon, const char *file, GError **error)
{
  g_autofree char *kept = cave_slot_new_path (slot, CAVE_REPLACED_FOLDER, "dungeon", 1, error);

  if (kept == NULL || !copy_file (path, kept, error))
    return NULL;

  if (dungeon != NULL ? !cave_record_overwrite (dungeon, path, error)
                      : !copy_file (file, path, error))
    {
      cave_file_remove (kept, NULL);
      return NULL;
    }

  /* Its receipt and its previous copy were of the other version. */
  cave_file_forget (path);
  return g_steal_pointer (&kept);
}

char *
cave_slot_replace_dungeon (int slot, const char *path, const CaveDungeon *dungeon, GError **error)
{
  return replace (slot, path, dungeon, NULL, error);
}

char *
cave_slot_swap_back (int slot, const char *path, const char *replaced, GError **error)
{
  char *kept = replace (slot, path, NULL, replaced, error);

  if (kept != NULL)
    cave_file_remove (replaced, NULL);

  return kept;
}

gboolean
cave_slot_bring_back (int slot, const char *replaced, GError **error)
{
  g_autofree char *path = cave_slot_new_path (slot, "dungeons", "dungeon", 1, error);

  return path != NULL && cave_file_move (replaced, path, error);
}
