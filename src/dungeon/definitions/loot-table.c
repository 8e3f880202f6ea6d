#include "dungeon/definitions/loot-table.h"

#include <glib/gi18n.h>

static gboolean
finish_entry (CaveReader *reader, gpointer record)
{
  CaveLootEntry *entry = record;
  int named =
    (entry->item != NULL) + (entry->table != NULL) + (entry->weapon != NULL) + (entry->tag != NULL);

  if (entry->item != NULL && entry->table != NULL)
    return cave_reader_fail (reader, _ ("an entry has an “item” or a “table”, not both"));
  if (named > 1)
    return cave_reader_fail (reader,
                             _ ("an entry has only one of “item”, “table”, “weapon” and “tag”"));
  if (named == 0)
    entry->item = g_intern_static_string (CAVE_NOTHING);

  return TRUE;
}

#define ENTRY(member, kind) CAVE_FIELD (CaveLootEntry, member, #member, kind)

static const CaveField entry_fields[] = {
  { ENTRY (item, NAME), .schema = &cave_item_schema,
    .about = "The item that it drops, or nothing" },
  { ENTRY (table, NAME), .schema = &cave_loot_table_schema,
    .about = "A table to roll, in place of an item" },
  { ENTRY (weapon, NAME), .schema = &cave_weapon_schema, .since = 2,
    .about = "A weapon to drop, in place of an item" },
  { ENTRY (tag, NAME), .since = 2, .about = "Drops any one item that has this tag" },
  { ENTRY (weight, NUMBER), .max = CAVE_HEAVIEST, .fallback = 1, .flags = CAVE_FIELD_ALWAYS,
    .label = N_ ("Weight"), .step = 1 },
  { ENTRY (count, INTEGER), CAVE_RANGE (0, 99), .fallback = 1, .label = N_ ("Count") },
  { ENTRY (max_count, INTEGER), CAVE_RANGE (0, 99), .label = N_ ("Count up to"),
    .unset_label = N_ ("Same") },
  { ENTRY (min_depth, INTEGER), CAVE_RANGE (1, CAVE_DEEPEST), .fallback = 1,
    .label = N_ ("From depth") },
  { ENTRY (max_depth, INTEGER), CAVE_RANGE (1, CAVE_DEEPEST), .fallback = CAVE_DEEPEST,
    .label = N_ ("To depth") },
};

const CaveSchema cave_loot_entry_schema = { CAVE_SCHEMA (CaveLootEntry, entry_fields),
                                            CAVE_LAYOUT_LINE, finish_entry };

static gboolean
has_base (gconstpointer table)
{
  return ((const CaveLootTable *) table)->based_on != NULL;
}

#define TABLE(member, kind) CAVE_FIELD (CaveLootTable, member, #member, kind)

/* A table keeps no spelling: it would change the ids of stored dungeons. */
static const CaveField table_fields[] = {
  { CAVE_NAME_FIELD (CaveLootTable) },
  { CAVE_BASE_FIELD (CaveLootTable, cave_loot_table_schema), .since = 2, .label = N_ ("Based on"),
    .unset_label = N_ ("Nothing"), .matters = has_base },
  { CAVE_TITLE_FIELD (CaveLootTable) },
  { CAVE_DESCRIPTION_FIELD (CaveLootTable) },
  { TABLE (fair, FLAG), .label = N_ ("Fair: no long streaks") },
  { TABLE (entries, LIST), .max = CAVE_MOST_LOOT_ENTRIES, .schema = &cave_loot_entry_schema,
    .flags = CAVE_FIELD_ALWAYS, .about = "A roll picks one of them, by weight" },
};

const CaveSchema cave_loot_table_schema = { CAVE_SCHEMA (CaveLootTable, table_fields) };

double
cave_loot_entry_weight (const CaveLootEntry *self, int depth)
{
  return depth >= self->min_depth && depth <= self->max_depth ? self->weight : 0;
}

double
cave_loot_table_weight (const CaveLootTable *self, int depth)
{
  double total = 0;

  for (guint i = 0; i < self->entries->len; i++)
    total += cave_loot_entry_weight (self->entries->pdata[i], depth);

  return total;
}
