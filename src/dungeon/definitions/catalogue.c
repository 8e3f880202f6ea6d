#include "dungeon/definitions/catalogue.h"

/* A kind that is based on its own name builds on the built-in one that it shadows. */
static const CaveEnemyKind *
find_base (const CaveDungeon *dungeon, const CaveRules *rules, const CaveEnemyKind *kind)
{
  const CaveEnemyKind *own = cave_map_find (dungeon->enemy_kinds, kind->based_on);
  gboolean is_built_in = cave_map_find (rules->enemy_kinds, kind->name) == kind;

  if (own != NULL && own->name != kind->name && !is_built_in)
    return own;

  return cave_map_find (rules->enemy_kinds, kind->based_on);
}

static GHashTable *
new_memo (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, cave_record_free);
}

/* NULL if a base is unknown, or leads back to the kind. `memo` owns the result, so that a long line
 * of kinds is followed only once. */
static const CaveEnemyKind *
resolve (const CaveDungeon *dungeon, const CaveEnemyKind *kind, GHashTable *memo)
{
  const CaveRules *rules = cave_rules_get ();
  const CaveEnemyKind *base = rules->enemy_defaults;
  CaveEnemyKind *resolved;

  if (g_hash_table_contains (memo, kind))
    return g_hash_table_lookup (memo, kind);

  g_hash_table_insert (memo, (gpointer) kind, NULL);
  if (kind->based_on != NULL)
    {
      base = find_base (dungeon, rules, kind);
      base = base != NULL ? resolve (dungeon, base, memo) : NULL;
    }
  if (base == NULL)
    return NULL;

  resolved = cave_record_copy (kind);
  cave_record_inherit (resolved, base);
  g_hash_table_insert (memo, (gpointer) kind, resolved);
  return resolved;
}

CaveEnemyKind *
cave_enemy_kind_new_base (const CaveDungeon *dungeon, const CaveEnemyKind *kind)
{
  CaveEnemyKind *blank = cave_record_new (&cave_enemy_kind_schema, 0), *base;
  g_autoptr (GHashTable) memo = new_memo ();
  const CaveEnemyKind *resolved;

  blank->name = kind->name;
  blank->based_on = kind->based_on;
  resolved = resolve (dungeon, blank, memo);
  cave_record_free (blank);

  base = cave_record_copy (resolved != NULL ? resolved : cave_rules_get ()->enemy_defaults);
  base->based_on = NULL;
  return base;
}

/* The dungeon's records, then the built-in ones that they do not shadow. Transfer container. */
static GPtrArray *
merge (GPtrArray *own, const GPtrArray *built_in)
{
  GPtrArray *merged = g_ptr_array_new ();

  g_ptr_array_extend (merged, own, NULL, NULL);
  for (guint i = 0; i < built_in->len; i++)
    if (cave_map_find (own, cave_map_key (built_in->pdata[i])) == NULL)
      g_ptr_array_add (merged, built_in->pdata[i]);

  return merged;
}

CaveCatalogue *
cave_catalogue_new (const CaveDungeon *dungeon)
{
  const CaveRules *rules = cave_rules_get ();
  g_autoptr (GPtrArray) kinds = merge (dungeon->enemy_kinds, rules->enemy_kinds);
  g_autoptr (GPtrArray) tables = merge (dungeon->loot_tables, rules->loot_tables);
  g_autoptr (GHashTable) memo = new_memo ();
  CaveCatalogue *self = g_new0 (CaveCatalogue, 1);

  self->rules = rules;
  self->enemy_kinds = g_ptr_array_new_with_free_func (cave_record_free);
  self->loot_tables = g_ptr_array_new_with_free_func (cave_record_free);

  for (guint i = 0; i < kinds->len; i++)
    {
      const CaveEnemyKind *kind = resolve (dungeon, kinds->pdata[i], memo);

      if (kind != NULL)
        g_ptr_array_add (self->enemy_kinds, cave_record_copy (kind));
    }
  for (guint i = 0; i < tables->len; i++)
    g_ptr_array_add (self->loot_tables, cave_record_copy (tables->pdata[i]));

  return self;
}

void
cave_catalogue_free (CaveCatalogue *self)
{
  g_ptr_array_unref (self->enemy_kinds);
  g_ptr_array_unref (self->loot_tables);
  g_free (self);
}

const GPtrArray *
cave_catalogue_map (const CaveCatalogue *self, const CaveSchema *schema)
{
  if (schema == &cave_enemy_kind_schema)
    return self->enemy_kinds;
  if (schema == &cave_loot_table_schema)
    return self->loot_tables;

  if (schema == &cave_weapon_schema)
    return self->rules->weapons;

  g_assert (schema == &cave_item_schema);
  return self->rules->items;
}

void
cave_record_foreach_name (gconstpointer record, CaveNameFunc func, gpointer data)
{
  const CaveSchema *schema = ((const CaveRecord *) record)->schema;

  for (guint i = 0; i < schema->n_fields; i++)
    {
      const CaveField *field = &schema->fields[i];
      CaveValue value = cave_field_get (field, record);

      if (field->schema == NULL || value.pointer == NULL || (field->flags & CAVE_FIELD_MEMO) ||
          !cave_field_applies (schema, field, record))
        continue;

      if (field->type == CAVE_FIELD_NAME)
        func (record, field, value.name, data);
      else if (field->type == CAVE_FIELD_RECORD)
        cave_record_foreach_name (value.pointer, func, data);
      else
        for (guint j = 0; j < value.list->len; j++)
          cave_record_foreach_name (value.list->pdata[j], func, data);
    }
}
