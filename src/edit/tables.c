#include "edit/tables.h"

#include <glib/gi18n.h>

#include "base/text.h"

static CaveLootEntry *
new_entry (const CaveLootTable *table)
{
  const GPtrArray *items = cave_rules_get ()->items;
  CaveLootEntry *entry = cave_record_new (&cave_loot_entry_schema, 0);

  /* One item after another, so that adding entries gives a varied table. */
  entry->item = cave_map_key (items->pdata[table->entries->len % items->len]);
  return entry;
}

CaveLootTable *
cave_edit_add_table (CaveDocument *document, const char *name, GError **error)
{
  CaveDungeon *dungeon = cave_document_get_dungeon (document);
  g_autofree char *folded = cave_fold_name (name);
  CaveLootTable *table;

  if (*folded == '\0' || g_utf8_strlen (folded, -1) > CAVE_LONGEST_NAME)
    {
      g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                   _ ("A table’s name has from 1 to %d characters"), CAVE_LONGEST_NAME);
      return NULL;
    }

  if (cave_map_find (dungeon->loot_tables, g_intern_string (folded)) != NULL)
    {
      g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                   _ ("There is a table called “%s” already"), folded);
      return NULL;
    }

  table = cave_record_new (&cave_loot_table_schema, 0);
  table->name = g_intern_string (folded);
  g_ptr_array_add (table->entries, new_entry (table));
  if (cave_document_insert (document, dungeon, "loot_tables", G_MAXUINT, table))
    return table;

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE, _ ("A dungeon holds up to %d tables"),
               CAVE_MOST_KEYS);
  return NULL;
}

gboolean
cave_edit_add_entry (CaveDocument *document, CaveLootTable *table)
{
  return cave_document_insert (document, table, "entries", G_MAXUINT, new_entry (table));
}

void
cave_edit_point_entry (CaveDocument *document, CaveLootEntry *entry, const char *item,
                       const char *table)
{
  cave_document_begin (document);
  cave_document_set (document, entry, "item", (CaveValue){ .name = item });
  cave_document_set (document, entry, "table", (CaveValue){ .name = table });
  cave_document_end (document);
}

typedef struct
{
  const char *name;
  int count;
} Uses;

static void
count_use (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  Uses *uses = data;

  uses->count += field->schema == &cave_loot_table_schema && name == uses->name;
}

int
cave_count_table_uses (const CaveDungeon *dungeon, const CaveLootTable *table)
{
  Uses uses = { table->name, 0 };

  cave_record_foreach_name (dungeon, count_use, &uses);
  return uses.count;
}
