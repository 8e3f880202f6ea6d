#include "dungeon/definitions/definition.h"

#include "dungeon/definitions/name-list.h"

static const char *const words[] = { "title", "description" };

/* NULL for a sort that does not inherit. */
static const CaveField *
find_base_field (gconstpointer self)
{
  const CaveField *field = cave_record_field (self, "based_on");

  return field != NULL && field->schema != NULL ? field : NULL;
}

const char *
cave_definition_get_base (gconstpointer self)
{
  const CaveField *field = find_base_field (self);

  return field != NULL ? cave_field_get (field, self).name : NULL;
}

void
cave_definition_set_base (gpointer self, const char *base)
{
  const CaveField *field = find_base_field (self);

  if (field != NULL)
    cave_field_put (field, self, (CaveValue){ .name = base });
}

gpointer
cave_definition_copy_without_base (gconstpointer self)
{
  gpointer copy = cave_record_copy (self);

  cave_definition_set_base (copy, NULL);
  return copy;
}

/* To those of `from`, or to none if that is NULL. */
static void
set_words (gpointer self, gconstpointer from)
{
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      const CaveField *field = cave_record_field (self, words[i]);
      char *text = from != NULL ? g_strdup (cave_field_get (field, from).text) : NULL;

      g_free (cave_field_get (field, self).text);
      cave_field_put (field, self, (CaveValue){ .text = text });
    }
}

gpointer
cave_definition_derive (gconstpointer self, gconstpointer base)
{
  gpointer derived = cave_record_copy (self);

  if (base != NULL)
    {
      cave_record_inherit (derived, base);
      set_words (derived, self);
    }

  return derived;
}

void
cave_definition_clear_words (gpointer self)
{
  set_words (self, NULL);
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
      else if (field->type == CAVE_FIELD_CUSTOM)
        for (int j = 0; j < ((const CaveNames *) value.pointer)->count; j++)
          func (record, field, ((const CaveNames *) value.pointer)->at[j], data);
      else if (field->type == CAVE_FIELD_RECORD)
        cave_record_foreach_name (value.pointer, func, data);
      else
        for (guint j = 0; j < value.list->len; j++)
          cave_record_foreach_name (value.list->pdata[j], func, data);
    }
}
