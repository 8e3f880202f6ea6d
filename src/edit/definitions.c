#include "edit/definitions.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "edit/names.h"
#include "edit/uses.h"

/* Returns it folded and interned. */
static const char *
check_name (CaveDocument *document, const CaveSchema *schema, const char *typed, GError **error)
{
  const GPtrArray *own = cave_definitions_in (cave_document_get_dungeon (document), schema);
  g_autofree char *folded = cave_fold_name (typed);
  const char *name = g_intern_string (folded);
  gboolean is_taken =
    cave_map_find (own, name) != NULL || g_strcmp0 (name, cave_sort_of (schema)->reserved) == 0;

  return cave_check_new_name (name, is_taken, error) ? name : NULL;
}

static CaveLootEntry *
new_entry (const CaveLootTable *table)
{
  const GPtrArray *items = cave_catalogue_of_rules ()->items;
  CaveLootEntry *entry = cave_record_new (&cave_loot_entry_schema, 0);

  /* One item after another, so that adding entries gives a varied table. */
  entry->item = cave_map_key (items->pdata[table->entries->len % items->len]);
  return entry;
}

/* A table's entries are edited one by one, so it gets its own in place of a base. */
static gpointer
new_table (const char *name)
{
  const CaveLootTable *built_in =
    cave_catalogue_find (cave_catalogue_built_in (), &cave_loot_table_schema, name);
  CaveLootTable *table;

  if (built_in != NULL)
    return cave_record_copy (built_in);

  table = cave_record_new (&cave_loot_table_schema, 0);
  table->name = name;
  g_ptr_array_add (table->entries, new_entry (table));
  return table;
}

static gpointer
new_derived (const CaveSchema *schema, const char *name, const char *base)
{
  gpointer definition = cave_record_new (schema, 0);

  cave_definition_set_base (definition,
                            cave_built_in_definition (schema, name) != NULL ? name : base);
  return definition;
}

gpointer
cave_edit_define (CaveDocument *document, const CaveSchema *schema, const char *name,
                  const char *base, GError **error)
{
  const char *folded = check_name (document, schema, name, error);
  gpointer definition;

  if (folded == NULL)
    return NULL;

  definition =
    schema == &cave_loot_table_schema ? new_table (folded) : new_derived (schema, folded, base);
  cave_map_name (definition, name);
  if (cave_document_insert (document, cave_document_get_dungeon (document),
                            cave_sort_of (schema)->key, G_MAXUINT, definition))
    return definition;

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
               _ ("A dungeon holds up to %d definitions of this sort"),
               (int) cave_schema_field (&cave_dungeon_schema, cave_sort_of (schema)->key)->max);
  return NULL;
}

static void
respell (CaveDocument *document, gpointer definition, const char *typed)
{
  if (cave_record_field (definition, "spelling") != NULL)
    cave_document_set (document, definition, "spelling",
                       (CaveValue){ .text = cave_spelling_new (typed) });
}

static void
rename_use (CaveDocument *document, const CaveUse *use, const char *old, const char *name)
{
  CaveValue value = { .name = name };

  if (use->field->type == CAVE_FIELD_CUSTOM)
    {
      CaveNames *names =
        cave_value_copy (use->field, cave_field_get (use->field, use->record)).pointer;

      for (int i = 0; i < names->count; i++)
        names->at[i] = names->at[i] == old ? name : names->at[i];
      value.pointer = names;
    }

  cave_document_set (document, use->record, use->field->key, value);
}

gboolean
cave_edit_rename (CaveDocument *document, gpointer definition, const char *typed, GError **error)
{
  const CaveSchema *schema = cave_definition_schema (definition);
  g_autofree char *folded = cave_fold_name (typed);
  g_autoptr (GArray) uses = NULL;
  const char *name;

  if (g_str_equal (folded, cave_map_key (definition)))
    {
      respell (document, definition, typed);
      return TRUE;
    }

  /* The name of a built-in one would also change whatever uses that. */
  name = check_name (document, schema, typed, error);
  if (name == NULL ||
      !cave_check_new_name (name, cave_built_in_definition (schema, name) != NULL, error))
    return FALSE;

  uses = cave_find_uses (cave_document_get_dungeon (document), definition);
  cave_document_begin (document);
  for (guint i = 0; i < uses->len; i++)
    rename_use (document, &g_array_index (uses, CaveUse, i), cave_map_key (definition), name);

  cave_document_set (document, definition, "name", (CaveValue){ .name = name });
  respell (document, definition, typed);
  cave_document_end (document);
  return TRUE;
}

gboolean
cave_edit_undefine (CaveDocument *document, gpointer definition)
{
  CaveDungeon *dungeon = cave_document_get_dungeon (document);
  const CaveSort *sort = cave_sort_of (cave_definition_schema (definition));
  g_autoptr (GArray) uses = sort->is_trimming ? cave_find_uses (dungeon, definition) : NULL;
  gboolean is_removed;

  cave_document_begin (document);
  for (guint i = 0; uses != NULL && i < uses->len; i++)
    rename_use (document, &g_array_index (uses, CaveUse, i), cave_map_key (definition), NULL);

  is_removed = cave_document_remove (document, dungeon, sort->key, definition);
  cave_document_end (document);
  return is_removed;
}

static void
adopt_all (CaveDocument *document, const CaveDungeon *from, const CaveSchema *schema)
{
  CaveDungeon *dungeon = cave_document_get_dungeon (document);
  const GPtrArray *theirs = cave_definitions_in (from, schema);

  for (guint i = 0; i < theirs->len; i++)
    {
      const char *name = cave_map_key (theirs->pdata[i]);

      if (cave_map_find (cave_definitions_in (dungeon, schema), name) == NULL &&
          cave_built_in_definition (schema, name) == NULL)
        cave_document_insert (document, dungeon, cave_sort_of (schema)->key, G_MAXUINT,
                              cave_record_copy (theirs->pdata[i]));
    }
}

void
cave_edit_adopt (CaveDocument *document, const CaveDungeon *from)
{
  cave_document_begin (document);
  CAVE_FOREACH_SORT (sort)
    adopt_all (document, from, sort->schema);
  cave_document_end (document);
}

gboolean
cave_edit_add_entry (CaveDocument *document, CaveLootTable *table)
{
  return cave_document_insert (document, table, "entries", G_MAXUINT, new_entry (table));
}

void
cave_edit_point_entry (CaveDocument *document, CaveLootEntry *entry, const char *key,
                       const char *name)
{
  static const char *const keys[] = { "item", "weapon", "tag", "table" };

  cave_document_begin (document);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    cave_document_set (document, entry, keys[i],
                       (CaveValue){ .name = g_str_equal (keys[i], key) ? name : NULL });
  cave_document_end (document);
}
