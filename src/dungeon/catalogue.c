#include "dungeon/catalogue.h"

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

/* NULL if a base is unknown, or leads back to the kind. */
static CaveEnemyKind *
resolve (const CaveDungeon *dungeon, const CaveEnemyKind *kind)
{
  const CaveRules *rules = cave_rules_get ();
  guint links_left = dungeon->enemy_kinds->len + rules->enemy_kinds->len;
  CaveEnemyKind *resolved = cave_record_copy (kind);

  while (kind->based_on != NULL)
    {
      kind = find_base (dungeon, rules, kind);
      if (kind == NULL || links_left-- == 0)
        {
          cave_record_free (resolved);
          return NULL;
        }
      cave_record_inherit (resolved, kind);
    }

  cave_record_inherit (resolved, rules->enemy_defaults);
  return resolved;
}

CaveEnemyKind *
cave_enemy_kind_new_base (const CaveDungeon *dungeon, const CaveEnemyKind *kind)
{
  CaveEnemyKind *blank = cave_record_new (&cave_enemy_kind_schema, 0), *base;

  blank->name = kind->name;
  blank->based_on = kind->based_on;
  base = resolve (dungeon, blank);
  cave_record_free (blank);

  base = base != NULL ? base : cave_record_copy (cave_rules_get ()->enemy_defaults);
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
  CaveCatalogue *self = g_new0 (CaveCatalogue, 1);

  self->rules = rules;
  self->enemy_kinds = g_ptr_array_new_with_free_func (cave_record_free);
  self->loot_tables = g_ptr_array_new_with_free_func (cave_record_free);

  for (guint i = 0; i < kinds->len; i++)
    {
      CaveEnemyKind *kind = resolve (dungeon, kinds->pdata[i]);

      if (kind != NULL)
        g_ptr_array_add (self->enemy_kinds, kind);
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
