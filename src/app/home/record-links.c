#include "app/home/record-links.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/navigation.h"
#include "base/abandon.h"
#include "dungeon/definitions/shipped.h"
#include "run/daily.h"
#include "run/slots/replaced.h"
#include "run/slots/shelf.h"
#include "run/slots/slot.h"

/* A replay has its own copy of the result, made a moment later, so their dates may differ. */
static char *
identify (const CaveResult *result)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT " %d %d %d %d %d %s", result->seed, result->ticks,
                          result->floor, result->kills, result->coins, result->ripeness,
                          result->dungeon != NULL ? result->dungeon : "");
}

static GPtrArray *
list_own_replays (int slot)
{
  GPtrArray *paths = cave_shelf_list_best (slot);

  g_ptr_array_add (paths, cave_shelf_last_path (slot));
  return paths;
}

GHashTable *
cave_kept_replays_new (int slot)
{
  GHashTable *kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) paths = list_own_replays (slot);

  for (guint i = 0; i < paths->len && !cave_is_abandoned (); i++)
    {
      g_autoptr (CaveReplay) replay = cave_replay_load (paths->pdata[i], NULL, NULL);

      if (replay != NULL)
        g_hash_table_insert (kept, identify (replay->result), g_strdup (paths->pdata[i]));
    }

  return kept;
}

const char *
cave_kept_replays_find (GHashTable *kept, const CaveResult *result)
{
  g_autofree char *identity = identify (result);

  return g_hash_table_lookup (kept, identity);
}

typedef struct
{
  CaveResult *result;
  CaveDestination destination; /* It gains a source or a dungeon. */
} Search;

/* Returns whether it is the very dungeon. Failing that, the first of the same title will do. */
static gboolean
consider (Search *search, const char *source)
{
  g_autoptr (CaveDungeon) dungeon = NULL;
  g_autoptr (CaveReplay) replay = NULL;
  CaveDestination *found = &search->destination;
  gboolean is_same;

  cave_load_dungeon_or_replay (source, &dungeon, &replay, NULL, NULL);
  if (replay != NULL)
    dungeon = g_steal_pointer (&replay->dungeon);
  if (dungeon == NULL || g_strcmp0 (dungeon->name, search->result->dungeon) != 0)
    return FALSE;

  is_same = cave_dungeon_id (dungeon) == search->result->dungeon_id;
  if (is_same || (found->source == NULL && found->imported == NULL))
    {
      cave_destination_clear (found);
      if (replay != NULL)
        found->imported = g_steal_pointer (&dungeon);
      else
        found->source = g_strdup (source);
    }

  return is_same;
}

/* One that was opened from a file, or has been deleted, lives on in its best replay. */
static void
find_dungeon (gpointer data, GError **error)
{
  Search *search = data;
  GPtrArray *sources = g_ptr_array_new_with_free_func (g_free);

  for (const char *const *name = cave_shipped_dungeons; *name != NULL; name++)
    g_ptr_array_add (sources, g_strdup (*name));
  g_ptr_array_extend_and_steal (sources, cave_slot_list_dungeons (search->destination.slot));
  g_ptr_array_extend_and_steal (sources, cave_slot_list_replaced (search->destination.slot));
  g_ptr_array_extend_and_steal (sources, list_own_replays (search->destination.slot));

  for (guint i = 0; i < sources->len && !cave_is_abandoned (); i++)
    if (consider (search, sources->pdata[i]))
      break;

  g_ptr_array_unref (sources);
  if (search->destination.source == NULL && search->destination.imported == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The slot no longer has “%s”."),
                 cave_dungeon_title (search->result->dungeon));
}

static void
on_dungeon_found (gpointer owner, gpointer search, const GError *error)
{
  if (error == NULL)
    cave_go (owner, &((Search *) search)->destination);
  else
    cave_show_error (owner, _ ("Could Not Start a New Run"), error);
}

static void
free_search (gpointer data)
{
  Search *search = data;

  cave_destination_clear (&search->destination);
  cave_record_free (search->result);
  g_free (search);
}

void
cave_play_result_again (GtkWidget *from, int slot, const CaveResult *result)
{
  static const CaveWait wait = { N_ ("Starting…"), TRUE, find_dungeon, on_dungeon_found,
                                 free_search };
  Search search = { .destination = { CAVE_PLACE_NEW_RUN, slot,
                                     .seed = { .fixed = TRUE, .value = result->seed },
                                     .character = result->character, .weapon = result->weapon,
                                     .ripeness = result->ripeness } };
  CaveDaily daily;

  /* Its try is used, so this is practice. */
  if (result->daily != NULL && cave_daily_parse (result->daily, &daily))
    {
      cave_go (from,
               &(CaveDestination){ CAVE_PLACE_DAILY, slot, .date = g_intern_string (daily.date) });
      return;
    }

  search.result = cave_record_copy (result);
  cave_wait_for (from, &wait, g_memdup2 (&search, sizeof search));
}
