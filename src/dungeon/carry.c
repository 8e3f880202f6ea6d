#include "dungeon/carry.h"

typedef struct
{
  CaveDungeon *dungeon;
  GHashTable *reached;       /* Built-in definitions, as their files have them. */
  const CaveNames *withheld; /* May be NULL. */
  gboolean needs_library;
} Search;

static void visit_record (Search *self, gconstpointer record);

static gconstpointer
find_in (gconstpointer owner, const CaveSchema *schema, const char *name)
{
  return cave_map_find (cave_definitions_in (owner, schema), name);
}

static gboolean
is_withheld (const Search *self, const char *item)
{
  return cave_names_have (self->withheld, item) &&
         find_in (self->dungeon, &cave_item_schema, item) == NULL;
}

static gpointer
copy_as_carried (const Search *self, gconstpointer definition)
{
  gpointer copy = cave_record_copy (definition);
  GPtrArray *entries =
    cave_record_is (copy, &cave_loot_table_schema) ? ((CaveLootTable *) copy)->entries : NULL;

  for (guint i = entries != NULL ? entries->len : 0; i-- > 0;)
    if (is_withheld (self, ((const CaveLootEntry *) entries->pdata[i])->item))
      g_ptr_array_remove_index (entries, i);

  cave_definition_clear_words (copy);
  return copy;
}

static gboolean
is_in_built_in_table (gconstpointer entry)
{
  const GPtrArray *tables = cave_library_get ()->loot_tables;

  for (guint i = 0; i < tables->len; i++)
    if (g_ptr_array_find (((CaveLootTable *) tables->pdata[i])->entries, entry, NULL))
      return TRUE;

  return FALSE;
}

static void
visit_built_in (Search *self, const CaveSchema *schema, const char *name)
{
  gconstpointer found = find_in (cave_rules_get (), schema, name);

  if (found == NULL && find_in (self->dungeon->carried, schema, name) == NULL &&
      g_strcmp0 (name, cave_sort_of (schema)->reserved) != 0)
    {
      found = find_in (cave_library_get (), schema, name);
      self->needs_library |= found != NULL;
    }

  if (found != NULL && g_hash_table_add (self->reached, (gpointer) found))
    visit_record (self, found);
}

static void
visit (Search *self, const CaveSchema *schema, const char *name)
{
  if (find_in (self->dungeon, schema, name) == NULL)
    visit_built_in (self, schema, name);
}

static void
visit_tag (Search *self, const char *tag)
{
  const GPtrArray *items = cave_catalogue_built_in ()->items;

  for (guint i = 0; i < items->len; i++)
    if (cave_names_have (((const CaveItem *) items->pdata[i])->tags, tag) &&
        !is_withheld (self, cave_map_key (items->pdata[i])))
      visit (self, &cave_item_schema, cave_map_key (items->pdata[i]));
}

/* A built-in definition has a built-in base, and so has one that is based on its own name. */
static void
visit_name (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  Search *self = data;

  if (is_withheld (self, name) && is_in_built_in_table (record))
    return;

  if (g_str_equal (field->key, "based_on") &&
      (name == cave_map_key (record) || g_hash_table_contains (self->reached, record)))
    visit_built_in (self, field->schema, name);
  else
    visit (self, field->schema, name);
}

static void
visit_record (Search *self, gconstpointer record)
{
  const CaveLootTable *table = record;

  cave_record_foreach_name (record, visit_name, self);

  for (guint i = 0; cave_record_is (record, &cave_loot_table_schema) && i < table->entries->len;
       i++)
    if (((const CaveLootEntry *) table->entries->pdata[i])->tag != NULL)
      visit_tag (self, ((const CaveLootEntry *) table->entries->pdata[i])->tag);
}

/* What a dungeon's own combo names must exist, though nothing may give it. */
static void
visit_combos (Search *self, const CaveItem *item)
{
  for (guint i = 0; i < item->combos->len; i++)
    {
      const CaveNames *with = ((const CaveCombo *) item->combos->pdata[i])->with;

      for (int j = 0; with != NULL && j < with->count; j++)
        {
          visit (self, &cave_item_schema, with->at[j]);
          visit (self, &cave_weapon_schema, with->at[j]);
        }
    }
}

static CaveLibrary *
get_carried (CaveDungeon *dungeon)
{
  if (dungeon->carried == NULL)
    dungeon->carried = cave_record_new (&cave_library_schema, 0);

  return dungeon->carried;
}

/* In the library's order, which a roll by tag depends on. Words are found by name. */
static void
copy_reached (const Search *self)
{
  CaveLibrary *carried = get_carried (self->dungeon);

  CAVE_FOREACH_SORT (sort)
    {
      const GPtrArray *all = cave_definitions_in (cave_library_get (), sort->schema);

      for (guint i = 0; i < all->len; i++)
        if (g_hash_table_contains (self->reached, all->pdata[i]))
          g_ptr_array_add (cave_definitions_in (carried, sort->schema),
                           copy_as_carried (self, all->pdata[i]));
    }
}

void
cave_dungeon_carry_on_terms (CaveDungeon *self, const CaveTerms *terms)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  Search search = { self, reached, &terms->withheld };

  g_clear_pointer (&self->carried, cave_record_free);

  for (guint i = 0; i < self->floors->len; i++)
    visit_record (&search, self->floors->pdata[i]);
  for (guint i = 0; i < self->templates->len; i++)
    visit_record (&search, self->templates->pdata[i]);
  if (self->start != NULL)
    visit_record (&search, self->start);

  CAVE_FOREACH_SORT (sort)
    {
      const GPtrArray *own = cave_definitions_in (self, sort->schema);

      for (guint i = 0; i < own->len; i++)
        visit_record (&search, own->pdata[i]);
    }

  for (guint i = 0; i < self->items->len; i++)
    visit_combos (&search, self->items->pdata[i]);

  if (search.needs_library)
    copy_reached (&search);
  if (terms->ripeness > 0)
    get_carried (self)->ripeness = cave_ripeness_new (terms->ripeness);
}

void
cave_dungeon_carry (CaveDungeon *self)
{
  cave_dungeon_carry_on_terms (self, &(CaveTerms){ 0 });
}

gboolean
cave_dungeon_carry_also (CaveDungeon *self, const CaveSchema *schema, const char *name)
{
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  Search search = { self, reached };

  if (name != NULL)
    visit (&search, schema, name);
  if (search.needs_library)
    copy_reached (&search);

  return search.needs_library;
}

gboolean
cave_dungeon_carry_outfit (CaveDungeon *self, const char *character, const char *weapon)
{
  gboolean has_grown = cave_dungeon_carry_also (self, &cave_character_schema, character);

  return cave_dungeon_carry_also (self, &cave_weapon_schema, weapon) || has_grown;
}
