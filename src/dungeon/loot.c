#include "dungeon/loot.h"

/* An entry that is owed this much is due, and must be picked before it is owed one more; one that
 * is this far ahead sits out. Taking the earliest deadline among those due always meets them all,
 * as it does for any periodic tasks whose rates add up to 1, so no count strays by 2. */
#define SLACK 0.9

#define MOST_PICKS_WHEN_SPENT 3

#define WORK_OF_A_PICK 25
#define WORK_OF_AN_ENTRY 1
#define WORK_OF_A_FAIR_ENTRY 3

typedef struct _Table Table;

/* One that has a weight at this depth. */
typedef struct
{
  int index; /* Among all the table's entries. */
  double weight, share;
  int count, max_count;
  const GArray *goods; /* It may be empty, and the table NULL. */
  Table *table;
  guint row; /* Where its credit was last found in a ledger. */
} Entry;

struct _Table
{
  const CaveLootTable *source;
  Entry *entries;
  int n_entries;
  double weight;
  guint64 last_roll; /* In which its entries' ledger rows were last checked. */
  GArray *stock;     /* NULL until it is asked for. */
};

struct _CaveLoot
{
  GHashTable *tables;   /* By name. */
  GHashTable *goods[3]; /* From an item, a weapon or a tag to the list that its entries share. */
  GArray *nothing;
  gint64 work_left;
  guint64 n_rolls;
  int picks_left; /* In this roll. */
};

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

static void
free_table (gpointer table)
{
  g_clear_pointer (&((Table *) table)->stock, g_array_unref);
  g_free (((Table *) table)->entries);
  g_free (table);
}

GArray *
cave_loot_entry_list_goods (const CaveLootEntry *entry, const CaveCatalogue *catalogue)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (CaveGoods));
  CaveGoods named = { cave_map_find (catalogue->items, entry->item),
                      cave_map_find (catalogue->weapons, entry->weapon) };

  if (!cave_goods_are_empty (named))
    g_array_append_val (list, named);

  for (guint i = 0; entry->tag != NULL && i < catalogue->items->len; i++)
    if (cave_names_have (((const CaveItem *) catalogue->items->pdata[i])->tags, entry->tag))
      g_array_append_vals (list, &(CaveGoods){ catalogue->items->pdata[i] }, 1);

  return list;
}

static const GArray *
find_goods (const CaveLoot *self, const CaveLootEntry *entry, const CaveCatalogue *catalogue)
{
  const char *names[] = { entry->item, entry->weapon, entry->tag };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i] != NULL)
      {
        if (!g_hash_table_contains (self->goods[i], names[i]))
          g_hash_table_insert (self->goods[i], (gpointer) names[i],
                               cave_loot_entry_list_goods (entry, catalogue));

        return g_hash_table_lookup (self->goods[i], names[i]);
      }

  return self->nothing;
}

static void
fill_table (const CaveLoot *self, Table *table, const CaveCatalogue *catalogue, int depth)
{
  const GPtrArray *entries = table->source->entries;

  table->weight = cave_loot_table_weight (table->source, depth);
  table->entries = g_new (Entry, entries->len);

  for (guint i = 0; i < entries->len; i++)
    {
      const CaveLootEntry *entry = entries->pdata[i];

      if (cave_loot_entry_weight (entry, depth) > 0)
        table->entries[table->n_entries++] = (Entry){
          .index = (int) i,
          .weight = entry->weight,
          .share = entry->weight / table->weight,
          .count = entry->count,
          .max_count = MAX (entry->count, entry->max_count),
          .goods = find_goods (self, entry, catalogue),
          .table = g_hash_table_lookup (self->tables, entry->table),
        };
    }
}

CaveLoot *
cave_loot_new (const CaveCatalogue *catalogue, int depth)
{
  const GPtrArray *sources = catalogue->loot_tables;
  CaveLoot *self = g_new (CaveLoot, 1);

  *self = (CaveLoot){ g_hash_table_new_full (NULL, NULL, NULL, free_table),
                      .nothing = g_array_new (FALSE, FALSE, sizeof (CaveGoods)),
                      .work_left = CAVE_LOOT_WORK_IN_A_FLOOR };
  for (guint i = 0; i < G_N_ELEMENTS (self->goods); i++)
    self->goods[i] = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  for (guint i = 0; i < sources->len; i++)
    g_hash_table_insert (self->tables, (gpointer) cave_map_key (sources->pdata[i]),
                         g_memdup2 (&(Table){ sources->pdata[i] }, sizeof (Table)));
  for (guint i = 0; i < sources->len; i++)
    fill_table (self, g_hash_table_lookup (self->tables, cave_map_key (sources->pdata[i])),
                catalogue, depth);

  return self;
}

void
cave_loot_free (CaveLoot *self)
{
  g_hash_table_unref (self->tables);
  for (guint i = 0; i < G_N_ELEMENTS (self->goods); i++)
    g_hash_table_unref (self->goods[i]);
  g_array_unref (self->nothing);
  g_free (self);
}

void
cave_loot_allow (CaveLoot *self, gint64 work)
{
  self->work_left = work;
}

gboolean
cave_loot_is_spent (const CaveLoot *self)
{
  return self->work_left <= 0;
}

static gboolean
leads_to_an_item (Table *table, GHashTable *seen)
{
  if (table == NULL || !g_hash_table_add (seen, table))
    return FALSE;

  for (const Entry *entry = table->entries; entry < table->entries + table->n_entries; entry++)
    if (entry->max_count > 0 && (entry->goods->len > 0 || leads_to_an_item (entry->table, seen)))
      return TRUE;

  return FALSE;
}

gboolean
cave_loot_can_drop (const CaveLoot *self, const char *table)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  return leads_to_an_item (g_hash_table_lookup (self->tables, table), seen);
}

/* `lines` has the index, from 1, of each definition's line. */
static void
add_to_stock (GArray *stock, GHashTable *lines, CaveGoods goods, double weight)
{
  gpointer key = (gpointer) cave_goods_definition (goods);
  guint line = GPOINTER_TO_UINT (g_hash_table_lookup (lines, key));

  if (line > 0)
    g_array_index (stock, CaveStockLine, line - 1).weight += weight;
  else
    g_hash_table_insert (
      lines, key,
      GUINT_TO_POINTER (g_array_append_vals (stock, &(CaveStockLine){ goods, weight }, 1)->len));
}

static const GArray *
list_stock (Table *table)
{
  g_autoptr (GHashTable) lines = NULL;

  if (table->stock != NULL)
    return table->stock;

  lines = g_hash_table_new (NULL, NULL);
  table->stock = g_array_new (FALSE, FALSE, sizeof (CaveStockLine));

  for (const Entry *entry = table->entries; entry < table->entries + table->n_entries; entry++)
    {
      const GArray *inner = entry->table != NULL ? list_stock (entry->table) : NULL;

      for (guint i = 0; entry->max_count > 0 && i < entry->goods->len; i++)
        add_to_stock (table->stock, lines, g_array_index (entry->goods, CaveGoods, i),
                      entry->share / entry->goods->len);

      for (guint i = 0; entry->max_count > 0 && inner != NULL && i < inner->len; i++)
        add_to_stock (table->stock, lines, g_array_index (inner, CaveStockLine, i).goods,
                      entry->share * g_array_index (inner, CaveStockLine, i).weight);
    }

  return table->stock;
}

const GArray *
cave_loot_list_stock (CaveLoot *self, const char *table)
{
  Table *found = g_hash_table_lookup (self->tables, table);

  return found != NULL ? list_stock (found) : self->nothing;
}

static CaveCredit *
credit_at (GArray *ledger, guint row)
{
  return &g_array_index (ledger, CaveCredit, row);
}

static gboolean
are_rows_current (const Table *table, GArray *ledger)
{
  for (const Entry *entry = table->entries; entry < table->entries + table->n_entries; entry++)
    if (entry->row >= ledger->len || credit_at (ledger, entry->row)->table != table->source->name ||
        credit_at (ledger, entry->row)->entry != entry->index)
      return FALSE;

  return TRUE;
}

/* Adds those that the ledger lacks. */
static void
find_rows (Table *table, GArray *ledger)
{
  guint rows[CAVE_MOST_LOOT_ENTRIES];

  memset (rows, 0xFF, sizeof rows);
  for (guint row = 0; row < ledger->len; row++)
    if (credit_at (ledger, row)->table == table->source->name)
      rows[credit_at (ledger, row)->entry] = row;

  for (Entry *entry = table->entries; entry < table->entries + table->n_entries; entry++)
    {
      entry->row = MIN (rows[entry->index], ledger->len);
      if (entry->row == ledger->len)
        g_array_append_vals (ledger, &(CaveCredit){ table->source->name, entry->index }, 1);
    }
}

static const Entry *
find_most_owed (const Table *table, GArray *ledger)
{
  const Entry *neediest = NULL;

  for (const Entry *entry = table->entries; entry < table->entries + table->n_entries; entry++)
    if (neediest == NULL ||
        credit_at (ledger, entry->row)->owed > credit_at (ledger, neediest->row)->owed)
      neediest = entry;

  return neediest;
}

/* As cave_random_pick () would, among the entries that do not sit out. Their weights come to
 * `total`. Without a ledger, none does. */
static const Entry *
pick_by_weight (CaveRandom *random, const Table *table, double total, GArray *ledger)
{
  const Entry *picked = NULL, *end = table->entries + table->n_entries;
  double left = cave_random_range (random, 0, total);

  for (const Entry *entry = table->entries; entry < end && left >= 0; entry++)
    if (ledger == NULL || credit_at (ledger, entry->row)->owed > -SLACK)
      {
        picked = entry;
        left -= entry->weight;
      }

  return picked;
}

static const Entry *
pick_fairly (const CaveLootRoll *roll, Table *table)
{
  const Entry *picked = NULL, *end = table->entries + table->n_entries;
  double earliest = G_MAXDOUBLE, free_weight = 0;

  /* Between rolls, the ledger may have been loaded or restored. */
  if (table->last_roll != roll->loot->n_rolls && !are_rows_current (table, roll->ledger))
    find_rows (table, roll->ledger);
  table->last_roll = roll->loot->n_rolls;

  for (const Entry *entry = table->entries; entry < end; entry++)
    {
      double owed = credit_at (roll->ledger, entry->row)->owed += entry->share;

      free_weight += owed > -SLACK ? entry->weight : 0;
      if (owed >= SLACK && (SLACK + 1 - owed) / entry->share < earliest)
        {
          earliest = (SLACK + 1 - owed) / entry->share;
          picked = entry;
        }
    }

  if (picked == NULL)
    picked = pick_by_weight (roll->random, table, free_weight, roll->ledger);
  /* All can be ahead only when what is owed belongs to entries of other depths. */
  if (picked == NULL)
    picked = find_most_owed (table, roll->ledger);
  if (picked != NULL)
    credit_at (roll->ledger, picked->row)->owed--;

  return picked;
}

/* With one to pick from it draws no number, as stored seeds expect. */
static CaveGoods
pick_goods (CaveRandom *random, const GArray *goods)
{
  return g_array_index (goods, CaveGoods,
                        goods->len > 1 ? cave_random_below (random, (int) goods->len) : 0);
}

static void
roll_table (const CaveLootRoll *roll, Table *table, CaveDrops *drops, int nesting)
{
  gboolean is_fair = table->source->fair;
  const Entry *entry =
    is_fair ? pick_fairly (roll, table) : pick_by_weight (roll->random, table, table->weight, NULL);
  CaveLoot *loot = roll->loot;
  int count;

  loot->picks_left--;
  loot->work_left -=
    WORK_OF_A_PICK + table->n_entries * (is_fair ? WORK_OF_A_FAIR_ENTRY : WORK_OF_AN_ENTRY);
  if (entry == NULL)
    return;

  count = cave_random_between (roll->random, entry->count, entry->max_count);
  for (int i = 0; i < count && drops->count < CAVE_MOST_DROPS; i++)
    if (entry->goods->len > 0)
      drops->at[drops->count++] = pick_goods (roll->random, entry->goods);
    else if (entry->table != NULL && nesting < CAVE_MOST_LOOT_NESTING && loot->picks_left > 0)
      roll_table (roll, entry->table, drops, nesting + 1);
    else
      break;
}

void
cave_loot_roll (const CaveLootRoll *roll, const char *table, CaveDrops *drops)
{
  CaveLoot *loot = roll->loot;
  Table *first = table != NULL ? g_hash_table_lookup (loot->tables, table) : NULL;

  loot->n_rolls++;
  loot->picks_left = cave_loot_is_spent (loot) ? MOST_PICKS_WHEN_SPENT : CAVE_MOST_PICKS;
  drops->count = 0;
  if (first != NULL)
    roll_table (roll, first, drops, 0);
}
