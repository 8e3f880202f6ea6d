#include "dungeon/loot.h"

/* An entry that is owed this much is due, and must be picked before it is owed one more; one that
 * is this far ahead sits out. Taking the earliest deadline among those due always meets them all,
 * as it does for any periodic tasks whose rates add up to 1, so no count strays by 2. */
#define SLACK 0.9

#define MOST_PICKS 4096
#define MOST_NESTING CAVE_MOST_KEYS

static const CaveField credit_fields[] = {
  { CAVE_FIELD (CaveCredit, table, "table", NAME), .flags = CAVE_FIELD_REQUIRED },
  { CAVE_FIELD (CaveCredit, entry, "entry", INTEGER), .max = CAVE_MOST_LOOT_ENTRIES - 1 },
  { CAVE_FIELD (CaveCredit, owed, "owed", NUMBER), CAVE_RANGE (-1000, 1000) },
};

const CaveSchema cave_credit_schema = { CAVE_SCHEMA (CaveCredit, credit_fields) };

GArray *
cave_ledger_new (const CaveCatalogue *catalogue)
{
  guint rows = 0;

  for (guint i = 0; i < catalogue->loot_tables->len; i++)
    {
      const CaveLootTable *table = catalogue->loot_tables->pdata[i];

      rows += table->fair ? table->entries->len : 0;
    }

  return g_array_sized_new (FALSE, TRUE, sizeof (CaveCredit), rows);
}

/* The index of the row, which is added if it is new. Rows lie in order, so `hint` is mostly it. */
static guint
find_credit (GArray *ledger, const char *table, int entry, guint hint)
{
  CaveCredit fresh = { table, entry, 0 };

  for (guint i = 0; i < ledger->len; i++)
    {
      guint row = (hint + i) % ledger->len;
      const CaveCredit *credit = &g_array_index (ledger, CaveCredit, row);

      if (credit->table == table && credit->entry == entry)
        return row;
    }

  g_array_append_val (ledger, fresh);
  return ledger->len - 1;
}

static int
pick_fairly (const CaveLootRoll *roll, const CaveLootTable *table, const double *weights, int count)
{
  double total = cave_loot_table_weight (table, roll->depth);
  double free_weights[CAVE_MOST_LOOT_ENTRIES] = { 0 };
  double earliest = G_MAXDOUBLE, most_owed = -G_MAXDOUBLE;
  int picked = -1, neediest = -1;
  guint row = 0;

  for (int i = 0; i < count; i++)
    if (weights[i] > 0)
      {
        double share = weights[i] / total;
        double owed;

        row = find_credit (roll->ledger, table->name, i, row);
        owed = g_array_index (roll->ledger, CaveCredit, row).owed += share;
        free_weights[i] = owed > -SLACK ? weights[i] : 0;

        if (owed >= SLACK && (SLACK + 1 - owed) / share < earliest)
          {
            earliest = (SLACK + 1 - owed) / share;
            picked = i;
          }
        if (owed > most_owed)
          {
            most_owed = owed;
            neediest = i;
          }
      }

  if (picked < 0)
    picked = cave_random_pick (roll->random, free_weights, count);
  /* All can be ahead only when what is owed belongs to entries of other depths. */
  if (picked < 0)
    picked = neediest;
  if (picked >= 0)
    g_array_index (roll->ledger, CaveCredit, find_credit (roll->ledger, table->name, picked, row))
      .owed--;

  return picked;
}

static const CaveLootEntry *
pick_entry (const CaveLootRoll *roll, const CaveLootTable *table)
{
  double weights[CAVE_MOST_LOOT_ENTRIES];
  int count = (int) table->entries->len;
  int picked;

  for (int i = 0; i < count; i++)
    weights[i] = cave_loot_entry_weight (table->entries->pdata[i], roll->depth);

  picked = table->fair ? pick_fairly (roll, table, weights, count)
                       : cave_random_pick (roll->random, weights, count);
  return picked >= 0 ? table->entries->pdata[picked] : NULL;
}

static void
roll_table (const CaveLootRoll *roll, const char *name, CaveDrops *drops, int nesting, int *picks)
{
  const CaveLootTable *table = cave_map_find (roll->catalogue->loot_tables, name);
  const CaveLootEntry *entry;
  const CaveItem *item;
  int count;

  if (table == NULL || nesting > MOST_NESTING || ++*picks > MOST_PICKS)
    return;

  entry = pick_entry (roll, table);
  if (entry == NULL)
    return;

  item = cave_map_find (roll->catalogue->rules->items, entry->item);
  count = cave_random_between (roll->random, entry->count, MAX (entry->count, entry->max_count));
  for (int i = 0; i < count && drops->count < CAVE_MOST_DROPS; i++)
    {
      if (item != NULL)
        drops->items[drops->count++] = item;
      else if (entry->table != NULL)
        roll_table (roll, entry->table, drops, nesting + 1, picks);
    }
}

void
cave_loot_roll (const CaveLootRoll *roll, const char *table, CaveDrops *drops)
{
  int picks = 0;

  drops->count = 0;
  roll_table (roll, table, drops, 0, &picks);
}
