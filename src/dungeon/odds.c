#include "dungeon/odds.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/abandon.h"
#include "dungeon/loot.h"

/* It measures with as many rolls as a second's work allows, within these bounds. */
#define WORK_OF_MEASURING 1000000000
#define LEAST_MEASURED 1000
#define MOST_MEASURED 100000

#define TRIAL_STREAM 0
#define MEASURING_STREAM 1

/* The worst that one roll can come to. */
typedef struct
{
  double drops, picks;
  int nesting;
  gboolean has_fair;     /* It can pick from a fair table that has a choice. */
  gboolean repeats_fair; /* And more than once, so that one pick bears on the next. */
} Extent;

/* As if all picks were independent, and no roll were cut short. */
typedef struct
{
  double hit, missed; /* They add up to 1, but either may be too small to get by subtracting. */
  double expected;
  Extent extent;
} Yield;

typedef struct
{
  const CaveCatalogue *catalogue;
  int depth;
  GHashTable *goods;    /* From an entry to its list of them. */
  gconstpointer wanted; /* An item or a weapon; NULL for any. */
  GHashTable *known;    /* From a table's name to its Yield. */
} Calculation;

static Yield yield_of_table (const Calculation *self, const char *name);

static Yield
yield_of_goods (const Calculation *self, const CaveLootEntry *entry)
{
  GArray *goods = g_hash_table_lookup (self->goods, entry);
  double hits = 0, count;

  if (goods == NULL)
    g_hash_table_insert (self->goods, (gpointer) entry,
                         goods = cave_loot_entry_list_goods (entry, self->catalogue));

  for (guint i = 0; i < goods->len; i++)
    hits += self->wanted == NULL ||
            self->wanted == cave_goods_definition (g_array_index (goods, CaveGoods, i));

  count = MAX (goods->len, 1);
  return (Yield){ hits / count, (count - hits) / count, hits / count, { .drops = goods->len > 0 } };
}

static Yield
yield_of_entry (const Calculation *self, const CaveLootEntry *entry)
{
  int most = MAX (entry->count, entry->max_count), n_counts = most - entry->count + 1;
  double any_hit = 0, all_missed = 1;
  Yield once, yield = { 0 };

  if (most == 0)
    return (Yield){ .missed = 1 };

  once = entry->table != NULL ? yield_of_table (self, entry->table) : yield_of_goods (self, entry);

  for (int count = 0; count <= most; count++)
    {
      yield.hit += count >= entry->count ? any_hit : 0;
      yield.missed += count >= entry->count ? all_missed : 0;
      any_hit += all_missed * once.hit;
      all_missed *= once.missed;
    }

  yield.hit /= n_counts;
  yield.missed /= n_counts;
  yield.expected = once.expected * (entry->count + most) / 2;
  yield.extent = once.extent;
  yield.extent.drops *= most;
  yield.extent.picks *= most;
  yield.extent.repeats_fair |= once.extent.has_fair && most > 1;
  return yield;
}

/* Allows for one pick, and then that entry. */
static void
widen (Extent *self, Extent entry)
{
  self->drops = MAX (self->drops, entry.drops);
  self->picks = MAX (self->picks, entry.picks + 1);
  self->nesting = MAX (self->nesting, entry.nesting + 1);
  self->has_fair |= entry.has_fair;
  self->repeats_fair |= entry.repeats_fair;
}

static Yield
yield_of_entries (const Calculation *self, const CaveLootTable *table)
{
  double total = cave_loot_table_weight (table, self->depth);
  Yield sum = { .extent = { .picks = 1, .nesting = 1 } };

  if (total == 0)
    return (Yield){ .missed = 1, .extent = sum.extent };

  for (guint i = 0; i < table->entries->len; i++)
    {
      double weight = cave_loot_entry_weight (table->entries->pdata[i], self->depth);
      Yield yield;

      if (weight == 0)
        continue;

      yield = yield_of_entry (self, table->entries->pdata[i]);
      sum.hit += weight * yield.hit;
      sum.missed += weight * yield.missed;
      sum.expected += weight * yield.expected;
      sum.extent.has_fair |= table->fair && weight < total;
      widen (&sum.extent, yield.extent);
    }

  return (Yield){ MIN (sum.hit / total, 1), sum.missed / total, sum.expected / total, sum.extent };
}

static Yield
yield_of_table (const Calculation *self, const char *name)
{
  const CaveLootTable *table = cave_map_find (self->catalogue->loot_tables, name);
  Yield *known = g_hash_table_lookup (self->known, name);

  if (table == NULL)
    return (Yield){ .missed = 1 };

  if (known == NULL)
    {
      /* This is what a cycle finds, which only the limits on a roll can end. */
      known = g_memdup2 (&(Yield){ .missed = 1, .extent.picks = INFINITY }, sizeof (Yield));
      g_hash_table_insert (self->known, (gpointer) name, known);
      *known = yield_of_entries (self, table);
    }

  return *known;
}

static Yield
work_out (Calculation self, const char *table, gconstpointer wanted)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  self.wanted = wanted;
  self.known = known;
  return yield_of_table (&self, table);
}

/* For each of these items or weapons that the table can give. */
static void
add_rows (GArray *odds, Calculation calculation, const char *table, const GPtrArray *definitions)
{
  for (guint i = 0; i < definitions->len; i++)
    {
      Yield yield = work_out (calculation, table, definitions->pdata[i]);
      CaveOdds row = { cave_map_key (definitions->pdata[i]), yield.hit, yield.expected,
                       .is_weapon = definitions == calculation.catalogue->weapons };

      if (row.expected > 0)
        g_array_append_val (odds, row);
    }
}

static gboolean
can_be_cut_short (Extent extent)
{
  return extent.drops > CAVE_MOST_DROPS || extent.picks > CAVE_MOST_PICKS ||
         extent.nesting - 1 > CAVE_MOST_LOOT_NESTING;
}

/* The row for nothing is the last. */
static CaveOdds *
row_for_nothing (GArray *odds)
{
  return &g_array_index (odds, CaveOdds, odds->len - 1);
}

static void
tally (GArray *odds, const CaveDrops *drops)
{
  for (guint i = 0; i < odds->len; i++)
    {
      CaveOdds *row = &g_array_index (odds, CaveOdds, i);
      int count = drops->count == 0 && row == row_for_nothing (odds);

      for (int j = 0; j < drops->count; j++)
        count += row->is_weapon
                   ? drops->at[j].weapon != NULL && drops->at[j].weapon->name == row->item
                   : drops->at[j].item != NULL && drops->at[j].item->name == row->item;

      row->rolled += count > 0;
      row->dropped += count;
    }
}

/* Returns how many rolls the work allowed. Each is whole. */
static int
try_rolls (GArray *odds, const CaveLootRoll *roll, const char *table, int most, gint64 work)
{
  CaveDrops drops;
  int count = 0;

  cave_loot_allow (roll->loot, work);
  for (; count < most && !cave_loot_is_spent (roll->loot) && !cave_is_abandoned (); count++)
    {
      cave_loot_roll (roll, table, &drops);
      tally (odds, &drops);
    }

  return count;
}

/* Returns over how many rolls. A fair table keeps to its shares, so only a roll that is cut short
 * makes the expected counts wrong. */
static int
measure (GArray *odds, const CaveCatalogue *catalogue, CaveLoot *loot, const char *table,
         gboolean is_cut_short)
{
  g_autoptr (GArray) ledger = cave_ledger_new (catalogue);
  g_autoptr (GArray) sample = g_array_copy (odds);
  CaveRandom random = cave_random_new (0, MEASURING_STREAM);
  CaveLootRoll roll = { loot, &random, ledger };
  int count = try_rolls (sample, &roll, table, MOST_MEASURED, WORK_OF_MEASURING);

  count += try_rolls (sample, &roll, table, LEAST_MEASURED - count, G_MAXINT64);

  for (guint i = 0; i < odds->len && count > 0; i++)
    {
      const CaveOdds *seen = &g_array_index (sample, CaveOdds, i);
      CaveOdds *row = &g_array_index (odds, CaveOdds, i);

      row->chance = (double) seen->rolled / count;
      if (is_cut_short || row == row_for_nothing (odds))
        row->expected = (double) seen->dropped / count;
    }

  return count;
}

GArray *
cave_odds_new (const CaveCatalogue *catalogue, const char *table, int depth, int rolls,
               guint64 seed, int *n_measured)
{
  g_autoptr (GHashTable) goods =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  Calculation calculation = { catalogue, depth, goods };
  GArray *odds = g_array_new (FALSE, FALSE, sizeof (CaveOdds));
  Yield any = work_out (calculation, table, NULL);
  CaveOdds nothing = { g_intern_static_string (CAVE_NOTHING), any.missed, any.missed };
  g_autoptr (GArray) ledger = cave_ledger_new (catalogue);
  g_autoptr (CaveLoot) loot = cave_loot_new (catalogue, depth);
  CaveRandom random = cave_random_new (seed, TRIAL_STREAM);

  *n_measured = 0;
  if (!cave_loot_can_drop (loot, table))
    return g_array_append_vals (odds, &(CaveOdds){ nothing.item, 1, 1, rolls, rolls }, 1);

  add_rows (odds, calculation, table, catalogue->items);
  add_rows (odds, calculation, table, catalogue->weapons);
  g_array_append_val (odds, nothing);
  if (can_be_cut_short (any.extent) || any.extent.repeats_fair)
    *n_measured = measure (odds, catalogue, loot, table, can_be_cut_short (any.extent));

  try_rolls (odds, &(CaveLootRoll){ loot, &random, ledger }, table, rolls, G_MAXINT64);
  if (row_for_nothing (odds)->chance == 0 && row_for_nothing (odds)->rolled == 0)
    g_array_set_size (odds, odds->len - 1);

  return odds;
}

/* 1.96 standard deviations, for the chance that has the widest: a half. */
double
cave_odds_margin (int n_measured)
{
  return n_measured > 0 ? 1.96 * 0.5 / sqrt (n_measured) : 0;
}

char *
cave_odds_describe_measuring (int n_measured)
{
  /* Translators: "points" are percentage points. There are a thousand rolls or more. */
  return g_strdup_printf (_ ("These odds cannot be worked out, so they were measured. Rolls: %d. "
                             "Each chance may be out by %.1f points."),
                          n_measured, 100 * cave_odds_margin (n_measured));
}
