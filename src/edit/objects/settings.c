#include "edit/objects/settings.h"

gboolean
cave_field_is_place (const CaveField *field)
{
  return g_str_equal (field->key, "x") || g_str_equal (field->key, "y");
}

gboolean
cave_field_is_setting (const CaveField *field)
{
  return field->label != NULL && !cave_field_is_collection (field) &&
         field->type != CAVE_FIELD_REFERENCE && field->type != CAVE_FIELD_REFERENCES &&
         !cave_field_is_place (field);
}

gboolean
cave_objects_are_alike (gconstpointer a, gconstpointer b)
{
  const CaveObject *one = a, *other = b;

  return one->type == other->type && one->locked == other->locked &&
         cave_object_get_name (one) == cave_object_get_name (other);
}

guint
cave_object_hash_sort (gconstpointer object)
{
  return g_direct_hash (cave_object_get_name (object)) + ((const CaveObject *) object)->type;
}

CaveLastSettings *
cave_last_settings_new (void)
{
  return g_hash_table_new_full (cave_object_hash_sort, cave_objects_are_alike, cave_record_free,
                                NULL);
}

void
cave_last_settings_free (CaveLastSettings *self)
{
  g_hash_table_unref (self);
}

void
cave_last_settings_note (CaveLastSettings *self, const CaveObject *object)
{
  g_hash_table_add (self, cave_record_copy (object));
}

static gboolean
is_handed_on (const CaveField *field, CaveValue value, const CaveCatalogue *catalogue)
{
  /* The drag gives the size, and the tool bar a patch's tile. A floor's number is a link. */
  static const char *const withheld[] = { "width", "height", "tile", "to_floor", NULL };

  if (!cave_field_is_setting (field) || field->flags & CAVE_FIELD_PROSE ||
      g_strv_contains (withheld, field->key))
    return FALSE;

  return field->type != CAVE_FIELD_NAME || value.name == NULL ||
         cave_catalogue_find (catalogue, field->schema, value.name) != NULL;
}

/* A trap keeps its delay, which only shifts its clock. */
static void
drop_wire_settings (CaveObject *object)
{
  object->needs = CAVE_NEEDS_ALL;
  object->invert = object->latch = FALSE;
  object->hold = 0;
  if (cave_object_is_wired (object))
    object->delay = 0;
}

void
cave_last_settings_apply (CaveLastSettings *self, CaveObject *object,
                          const CaveCatalogue *catalogue, gboolean is_in_template)
{
  const CaveObject *last = g_hash_table_lookup (self, object);
  const CaveSchema *schema = object->record.schema;

  if (last == NULL)
    return;

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (is_handed_on (field, cave_field_get (field, last), catalogue) &&
        (is_in_template || !(field->flags & CAVE_FIELD_OF_TEMPLATES)))
      {
        cave_value_free (field, cave_field_get (field, object));
        cave_field_put (field, object, cave_value_copy (field, cave_field_get (field, last)));
      }

  if (last->when != NULL)
    drop_wire_settings (object);
}
