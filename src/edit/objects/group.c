#include "edit/objects/group.h"

#include "edit/objects/settings.h"

GHashTable *
cave_group_new_set (const GPtrArray *self)
{
  GHashTable *set = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->len; i++)
    g_hash_table_add (set, self->pdata[i]);

  return set;
}

void
cave_group_toggle (GPtrArray *self, CaveObject *object)
{
  if (!g_ptr_array_remove (self, object))
    g_ptr_array_add (self, object);
}

void
cave_group_add_within (GPtrArray *self, const CaveFloor *floor, CaveArea area)
{
  g_autoptr (GHashTable) members = cave_group_new_set (self);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (cave_area_holds (area, cave_object_area (object)) &&
          !g_hash_table_contains (members, object))
        g_ptr_array_add (self, object);
    }
}

void
cave_group_add_alike (GPtrArray *self, const CaveFloor *floor)
{
  g_autoptr (GHashTable) members = cave_group_new_set (self);
  g_autoptr (GHashTable) sorts = g_hash_table_new (cave_object_hash_sort, cave_objects_are_alike);

  for (guint i = 0; i < self->len; i++)
    g_hash_table_add (sorts, self->pdata[i]);

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (g_hash_table_contains (sorts, object) && !g_hash_table_contains (members, object))
        g_ptr_array_add (self, object);
    }
}

gboolean
cave_group_prune (GPtrArray *self, const CaveFloor *floor)
{
  g_autoptr (GHashTable) present = cave_group_new_set (floor->objects);
  guint before = self->len, kept = 0;

  for (guint i = 0; i < before; i++)
    if (g_hash_table_contains (present, self->pdata[i]))
      self->pdata[kept++] = self->pdata[i];

  g_ptr_array_set_size (self, (int) kept);
  return kept < before;
}

gboolean
cave_group_is_uniform (const GPtrArray *self)
{
  for (guint i = 1; i < self->len; i++)
    if (!cave_objects_are_alike (self->pdata[0], self->pdata[i]))
      return FALSE;

  return TRUE;
}

gboolean
cave_group_shares (const GPtrArray *self, const CaveField *field)
{
  if (!cave_field_is_setting (field))
    return FALSE;

  /* The way that a trap fires is not the way that a conveyor runs, though their keys are one. */
  for (guint i = 1; i < self->len; i++)
    {
      const CaveField *own = cave_record_field (self->pdata[i], field->key);

      if (own == NULL || own->type != field->type || own->choices != field->choices ||
          own->schema != field->schema || g_strcmp0 (own->label, field->label) != 0)
        return FALSE;
    }

  return TRUE;
}

gboolean
cave_group_differs (const GPtrArray *self, const CaveField *field)
{
  CaveValue first = cave_field_get (field, self->pdata[0]);

  for (guint i = 1; i < self->len; i++)
    if (!cave_value_equal (
          field, first,
          cave_field_get (cave_record_field (self->pdata[i], field->key), self->pdata[i])))
      return TRUE;

  return FALSE;
}
