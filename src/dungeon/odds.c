#include "dungeon/odds.h"

#include "base/abandon.h"
#include "dungeon/loot.h"

typedef struct
{
  double missed; /* The chance of none. */
  double expected;
} Yield;

typedef struct
{
  const CaveCatalogue *catalogue;
  int depth;
  const CaveItem *item; /* NULL for any. */
  GHashTable *known;    /* From a table's name to its Yield. */
} Working;

static Yield yield_of_table (const Working *self, const char *name);

static Yield
yield_of_entry (const Working *self, const CaveLootEntry *entry)
{
  const CaveItem *item = cave_map_find (self->catalogue->rules->items, entry->item);
  gboolean is_hit = item != NULL && (self->item == NULL || item == self->item);
  Yield once =
    entry->table != NULL ? yield_of_table (self, entry->table) : (Yield){ !is_hit, is_hit };
  int most = MAX (entry->count, entry->max_count);
  double all_missed = 1, sum = 0;

  for (int count = 0; count <= most; count++)
    {
      sum += count >= entry->count ? all_missed : 0;
      all_missed *= once.missed;
    }

  return (Yield){ sum / (most - entry->count + 1),
                  MIN (once.expected * (entry->count + most) / 2, CAVE_MOST_DROPS) };
}

static Yield
yield_of_table (const Working *self, const char *name)
{
  const CaveLootTable *table = cave_map_find (self->catalogue->loot_tables, name);
  Yield *known = g_hash_table_lookup (self->known, name);
  double total, hit = 0, expected = 0;

  if (known != NULL)
    return *known;

  /* Until it is worked out, so that a cycle ends. */
  known = g_memdup2 (&(Yield){ 1, 0 }, sizeof (Yield));
  g_hash_table_insert (self->known, (gpointer) name, known);
  total = table != NULL ? cave_loot_table_weight (table, self->depth) : 0;

  for (guint i = 0; table != NULL && i < table->entries->len; i++)
    {
      double weight = cave_loot_entry_weight (table->entries->pdata[i], self->depth);
      Yield yield = weight > 0 ? yield_of_entry (self, table->entries->pdata[i]) : (Yield){ 1 };

      hit += weight * (1 - yield.missed);
      expected += weight * yield.expected;
    }

  if (total > 0)
    *known = (Yield){ 1 - hit / total, expected / total };

  return *known;
}

static Yield
work_out (const CaveCatalogue *catalogue, const char *table, int depth, const CaveItem *item)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  return yield_of_table (&(Working){ catalogue, depth, item, known }, table);
}

static void
tally (GArray *odds, const CaveDrops *drops)
{
  for (guint i = 0; i < odds->len; i++)
    {
      CaveOdds *row = &g_array_index (odds, CaveOdds, i);
      int count = drops->count == 0 && g_str_equal (row->item, CAVE_NOTHING);

      for (int j = 0; j < drops->count; j++)
        count += drops->items[j]->name == row->item;

      row->rolled += count > 0;
      row->dropped += count;
    }
}

GArray *
cave_odds_new (const CaveCatalogue *catalogue, const char *table, int depth, int rolls,
               guint64 seed)
{
  const GPtrArray *items = catalogue->rules->items;
  GArray *odds = g_array_new (FALSE, FALSE, sizeof (CaveOdds));
  double empty = work_out (catalogue, table, depth, NULL).missed;
  g_autoptr (GArray) ledger = cave_ledger_new (catalogue);
  CaveRandom random = cave_random_new (seed, 0);
  g_autoptr (CaveLoot) loot = cave_loot_new (catalogue, depth);
  gboolean can_drop = cave_loot_can_drop (loot, table);
  CaveDrops drops = { 0 };

  for (guint i = 0; i < items->len; i++)
    {
      Yield yield = work_out (catalogue, table, depth, items->pdata[i]);
      CaveOdds row = { cave_map_key (items->pdata[i]), 1 - yield.missed, yield.expected };

      if (row.expected > 0)
        g_array_append_val (odds, row);
    }

  if (empty > 0)
    g_array_append_vals (odds, &(CaveOdds){ g_intern_static_string (CAVE_NOTHING), empty, empty },
                         1);

  /* Those who ask for many rolls want them whole. */
  cave_loot_allow (loot, G_MAXINT64);
  for (int i = 0; i < rolls && !cave_is_abandoned (); i++)
    {
      if (can_drop)
        cave_loot_roll (&(CaveLootRoll){ loot, &random, ledger }, table, &drops);
      tally (odds, &drops);
    }

  return odds;
}
