/* The half of schema-json.h that writes. */

#include "base/schema/schema-json.h"

static void
write_colour (CaveWriter *writer, const char *key, int colour)
{
  char text[sizeof "#rrggbb"];

  g_snprintf (text, sizeof text, "#%06x", (guint) colour);
  cave_writer_text (writer, key, text);
}

static void
write_value (CaveWriter *writer, const char *key, const CaveField *field, CaveValue value)
{
  switch (field->type)
    {
    case CAVE_FIELD_FLAG:
      cave_writer_flag (writer, key, value.integer);
      break;
    case CAVE_FIELD_INTEGER:
      if (field->choices != NULL && value.integer < (int) g_strv_length ((GStrv) field->choices))
        cave_writer_text (writer, key, field->choices[value.integer]);
      else
        cave_writer_number (writer, key, value.integer);
      break;
    case CAVE_FIELD_NUMBER:
      cave_writer_number (writer, key, value.number);
      break;
    case CAVE_FIELD_SPAN:
      cave_writer_begin_array (writer, key, CAVE_LAYOUT_LINE);
      cave_writer_number (writer, NULL, value.span.low);
      cave_writer_number (writer, NULL, value.span.high);
      cave_writer_end_array (writer);
      break;
    case CAVE_FIELD_CHOICE:
      cave_writer_text (writer, key, field->choices[value.integer]);
      break;
    case CAVE_FIELD_COLOUR:
      write_colour (writer, key, value.integer);
      break;
    case CAVE_FIELD_SEED:
      cave_writer_seed (writer, key, value.seed.value);
      break;
    case CAVE_FIELD_BITS:
      cave_writer_seed (writer, key, value.bits);
      break;
    case CAVE_FIELD_NAME:
    case CAVE_FIELD_TEXT:
    case CAVE_FIELD_ID:
    case CAVE_FIELD_REFERENCE:
      cave_writer_text (writer, key, value.name);
      break;
    case CAVE_FIELD_REFERENCES:
      cave_writer_begin_array (writer, key, CAVE_LAYOUT_LINE);
      for (guint i = 0; value.ids != NULL && value.ids[i] != NULL; i++)
        cave_writer_text (writer, NULL, value.ids[i]);
      cave_writer_end_array (writer);
      break;
    case CAVE_FIELD_RECORD:
      cave_record_write (writer, key, value.pointer);
      break;
    case CAVE_FIELD_LIST:
      cave_writer_begin_array (writer, key, CAVE_LAYOUT_BLOCK);
      for (guint i = 0; i < value.list->len; i++)
        cave_record_write (writer, NULL, value.list->pdata[i]);
      cave_writer_end_array (writer);
      break;
    case CAVE_FIELD_MAP:
      cave_writer_begin_object (writer, key, CAVE_LAYOUT_BLOCK);
      for (guint i = 0; i < value.list->len; i++)
        cave_record_write (writer, cave_map_spelling (value.list->pdata[i]), value.list->pdata[i]);
      cave_writer_end_object (writer);
      break;
    case CAVE_FIELD_CUSTOM:
      field->codec->write (writer, key, value.pointer);
      break;
    }
}

void
cave_fields_write (CaveWriter *writer, const CaveSchema *schema, gconstpointer data)
{
  for (guint i = 0; i < schema->n_fields; i++)
    {
      const CaveField *field = &schema->fields[i];
      CaveValue value = cave_field_get (field, data);

      if ((field->flags & CAVE_FIELD_KEY) || !cave_field_applies (schema, field, data))
        continue;

      if ((field->flags & (CAVE_FIELD_REQUIRED | CAVE_FIELD_ALWAYS | CAVE_FIELD_SELECTS)) ||
          ((field->flags & CAVE_FIELD_SPELT_OUT) &&
           (field->matters == NULL || field->matters (data))) ||
          !cave_value_is_default (field, value))
        write_value (writer, field->key, field, value);
    }
}

static void
write_kept (CaveWriter *writer, const CaveRecord *record)
{
  CaveJsonText rest = cave_json_inside (cave_kept_text (record->unknown));
  CaveJsonMember member;

  while (cave_json_take_member (&rest, &member))
    {
      g_autofree char *key = cave_json_unquote (member.key);

      cave_writer_json (writer, key, member.value);
    }
}

static gboolean
can_go_bare (const CaveRecord *record, const CaveField *bare)
{
  for (const CaveField *field = record->schema->fields; field < bare; field++)
    if (!(field->flags & CAVE_FIELD_KEY) &&
        !cave_value_is_default (field, cave_field_get (field, record)))
      return FALSE;

  return record->unknown == NULL;
}

void
cave_record_write (CaveWriter *writer, const char *key, gconstpointer record)
{
  const CaveRecord *self = record;
  const CaveField *bare = cave_schema_bare_field (self->schema);

  if (bare != NULL && can_go_bare (self, bare))
    {
      write_value (writer, key, bare, cave_field_get (bare, self));
      return;
    }

  cave_writer_begin_object (writer, key, self->schema->layout);
  cave_fields_write (writer, self->schema, self);
  if (self->unknown != NULL)
    write_kept (writer, self);
  cave_writer_end_object (writer);
}

GBytes *
cave_record_serialize (gconstpointer record)
{
  CaveWriter writer = cave_writer_new ();

  cave_record_write (&writer, NULL, record);
  return cave_writer_finish (&writer);
}
