#include "app/home/record-filter.h"

#include <glib/gi18n.h>

const char *
cave_order_title (CaveOrder order)
{
  static const char *const titles[CAVE_N_ORDERS] = {
    [CAVE_ORDER_BEST] = N_ ("Best First"),         [CAVE_ORDER_NEWEST] = N_ ("Newest First"),
    [CAVE_ORDER_QUICKEST] = N_ ("Quickest First"), [CAVE_ORDER_DEEPEST] = N_ ("Deepest First"),
    [CAVE_ORDER_KILLS] = N_ ("Most Kills"),        [CAVE_ORDER_COINS] = N_ ("Most Coins"),
  };

  return _ (titles[order]);
}

static int
compare (gconstpointer first, gconstpointer second, gpointer filter)
{
  const CaveResult *a = *(CaveResult *const *) first, *b = *(CaveResult *const *) second;

  switch (((const CaveRecordFilter *) filter)->order)
    {
    case CAVE_ORDER_BEST:
      return cave_result_compare_apart (a, b);
    case CAVE_ORDER_QUICKEST:
      return a->won != b->won ? b->won - a->won : a->ticks - b->ticks;
    case CAVE_ORDER_DEEPEST:
      return b->floor - a->floor;
    case CAVE_ORDER_KILLS:
      return b->kills - a->kills;
    case CAVE_ORDER_COINS:
      return b->coins - a->coins;
    default:
      return 0;
    }
}

static gboolean
admits (const CaveRecordFilter *self, const CaveResult *result)
{
  return (self->character == NULL || result->character == self->character) &&
         (self->players == 0 || cave_result_count_players (result) == self->players) &&
         (!self->only_wins || result->won) && (!self->only_daily || result->daily != NULL);
}

GPtrArray *
cave_record_filter_apply (const CaveRecordFilter *self, const CaveRecords *records)
{
  g_autoptr (GHashTable) of_dungeon = g_hash_table_new (NULL, NULL);
  GPtrArray *results = g_ptr_array_new ();

  for (guint i = 0; self->dungeon != NULL && i < self->dungeon->len; i++)
    g_hash_table_add (of_dungeon, self->dungeon->pdata[i]);

  for (guint i = records->runs->len; i-- > 0;)
    {
      CaveResult *result = records->runs->pdata[i];

      if (admits (self, result) &&
          (self->dungeon == NULL || g_hash_table_contains (of_dungeon, result)))
        g_ptr_array_add (results, result);
    }

  /* The sort is stable. */
  g_ptr_array_sort_with_data (results, compare, (gpointer) self);
  return results;
}
