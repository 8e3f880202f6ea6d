#include "run/slots/shelf.h"

#include "base/files/file.h"
#include "run/slots/slot-folder.h"

#define FOLDER "replays"
#define LAST FOLDER G_DIR_SEPARATOR_S "last.json"
#define BEST FOLDER G_DIR_SEPARATOR_S "best"
#define STEM "imported"

char *
cave_shelf_last_path (int slot)
{
  return cave_slot_path (slot, LAST);
}

static char *
best_path (int slot, const CaveDungeon *dungeon, const char *suffix)
{
  g_autofree char *name =
    g_strdup_printf (BEST "/%016" G_GINT64_MODIFIER "x%s.json", cave_dungeon_id (dungeon), suffix);

  return cave_slot_path (slot, name);
}

char *
cave_shelf_best_path (int slot, const CaveDungeon *dungeon)
{
  return best_path (slot, dungeon, "");
}

char *
cave_shelf_pair_best_path (int slot, const CaveDungeon *dungeon)
{
  return best_path (slot, dungeon, "-pair");
}

/* Release 0.1 kept one best replay for the whole slot. If it cannot be moved to its dungeon's
 * place, it stays among the imported. */
static void
migrate_best (int slot)
{
  g_autofree char *old = cave_slot_path (slot, BEST ".json");
  g_autofree char *folder = cave_slot_path (slot, BEST);
  g_autoptr (CaveReplay) replay = cave_replay_load (old, NULL, NULL);
  g_autofree char *path = replay != NULL ? cave_shelf_best_path (slot, replay->dungeon) : NULL;

  if (path != NULL && cave_file_make_folder (folder, NULL))
    cave_file_move (old, path, NULL);
}

GPtrArray *
cave_shelf_list_best (int slot)
{
  migrate_best (slot);
  return cave_slot_list (slot, BEST);
}

/* One that cannot be read is beaten by any, and saving sets it aside. */
static gboolean
beats (const CaveReplay *replay, const char *path)
{
  g_autoptr (CaveReplay) other = cave_replay_load (path, NULL, NULL);

  return other == NULL || cave_result_compare (replay->result, other->result) < 0;
}

gboolean
cave_shelf_keep (int slot, const CaveRun *run, GError **error)
{
  g_autofree char *folder = cave_slot_path (slot, BEST);
  g_autofree char *last = cave_shelf_last_path (slot);
  g_autoptr (CaveReplay) replay = cave_replay_new (run);
  g_autofree char *best = cave_result_count_players (replay->result) > 1
                            ? cave_shelf_pair_best_path (slot, run->dungeon)
                            : cave_shelf_best_path (slot, run->dungeon);
  CaveSpan span = cave_track_span (cave_replay_track (replay));
  gboolean has_best;

  /* One with nothing to watch is not worth the place of another. */
  if (span.low == span.high)
    return TRUE;

  if (!cave_file_make_folder (folder, error))
    return FALSE;

  migrate_best (slot);

  /* Either is worth having without the other. */
  has_best = !beats (replay, best) || cave_replay_save (replay, best, error);
  return cave_replay_save (replay, last, has_best ? error : NULL) && has_best;
}

/* 0 for a file that was put there under some other name. */
static guint64
number_of (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  return g_str_has_prefix (name, STEM "-") ? g_ascii_strtoull (name + strlen (STEM "-"), NULL, 10)
                                           : 0;
}

static int
compare_arrivals (gconstpointer first, gconstpointer second)
{
  const char *a = *(char *const *) first, *b = *(char *const *) second;
  guint64 number_a = number_of (a), number_b = number_of (b);

  return number_a != number_b ? (number_a > number_b) - (number_a < number_b) : strcmp (a, b);
}

GPtrArray *
cave_shelf_list_imported (int slot)
{
  GPtrArray *paths;

  migrate_best (slot);
  paths = cave_slot_list (slot, FOLDER);
  for (guint i = paths->len; i-- > 0;)
    if (g_str_has_suffix (paths->pdata[i], LAST))
      g_ptr_array_remove_index (paths, i);

  g_ptr_array_sort (paths, compare_arrivals);
  return paths;
}

char *
cave_shelf_import (int slot, const CaveReplay *replay, GError **error)
{
  g_autoptr (GPtrArray) others = cave_shelf_list_imported (slot);
  guint64 latest = others->len > 0 ? number_of (others->pdata[others->len - 1]) : 0;
  g_autofree char *path = cave_slot_new_path (slot, FOLDER, STEM, latest + 1, error);

  return path != NULL && cave_replay_save (replay, path, error) ? g_steal_pointer (&path) : NULL;
}
