#include "base/schema/schema-export.h"

#include "base/schema/migration.h"

void
cave_describe_array (CaveWriter *writer, double least, double most)
{
  cave_writer_text (writer, "type", "array");
  cave_writer_number (writer, "minItems", least);
  cave_writer_number (writer, "maxItems", most);
}

static void
describe_range (CaveWriter *writer, const char *type, double min, double max)
{
  cave_writer_text (writer, "type", type);
  cave_writer_number (writer, "minimum", min);
  cave_writer_number (writer, "maximum", max);
}

void
cave_describe_integer (CaveWriter *writer, double min, double max)
{
  describe_range (writer, "integer", min, max);
}

void
cave_describe_choices (CaveWriter *writer, const char *const *choices)
{
  cave_writer_begin_array (writer, "enum", CAVE_LAYOUT_LINE);
  for (; *choices != NULL; choices++)
    cave_writer_text (writer, NULL, *choices);
  cave_writer_end_array (writer);
}

static void
describe_string (CaveWriter *writer, const char *pattern, double longest)
{
  cave_writer_text (writer, "type", "string");
  if (pattern != NULL)
    cave_writer_text (writer, "pattern", pattern);
  cave_writer_number (writer, "maxLength", longest);
}

/* Written as a pair, or as one number for both ends. */
static void
describe_span (CaveWriter *writer, const CaveField *field)
{
  cave_writer_begin_array (writer, "anyOf", CAVE_LAYOUT_LINE);
  cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
  cave_describe_integer (writer, field->min, field->max);
  cave_writer_end_object (writer);

  cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
  cave_describe_array (writer, 2, 2);
  cave_writer_begin_object (writer, "items", CAVE_LAYOUT_LINE);
  cave_describe_integer (writer, field->min, field->max);
  cave_writer_end_object (writer);
  cave_writer_end_object (writer);
  cave_writer_end_array (writer);
}

static void
describe_named_integer (CaveWriter *writer, const CaveField *field)
{
  cave_writer_begin_array (writer, "anyOf", CAVE_LAYOUT_LINE);
  cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
  cave_describe_choices (writer, field->choices);
  cave_writer_end_object (writer);
  cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
  cave_describe_integer (writer, field->min, field->max);
  cave_writer_end_object (writer);
  cave_writer_end_array (writer);
}

static const char *
name_of (const CaveSchema *schema)
{
  return schema->name + strlen ("Cave");
}

/* `key` is NULL to refer from the open object itself. `used` gathers what must be defined. */
static void
refer (CaveWriter *writer, const char *key, const CaveSchema *schema, GPtrArray *used)
{
  g_autofree char *pointer = g_strconcat ("#/$defs/", name_of (schema), NULL);

  if (key != NULL)
    cave_writer_begin_object (writer, key, CAVE_LAYOUT_LINE);
  cave_writer_text (writer, "$ref", pointer);
  if (key != NULL)
    cave_writer_end_object (writer);

  if (!g_ptr_array_find (used, schema, NULL))
    g_ptr_array_add (used, (gpointer) schema);
}

static void
describe_type (CaveWriter *writer, const CaveField *field, GPtrArray *used)
{
  switch (field->type)
    {
    case CAVE_FIELD_FLAG:
      cave_writer_text (writer, "type", "boolean");
      break;
    case CAVE_FIELD_INTEGER:
      if (field->choices != NULL)
        describe_named_integer (writer, field);
      else
        cave_describe_integer (writer, field->min, field->max);
      break;
    case CAVE_FIELD_NUMBER:
      describe_range (writer, "number", field->min, field->max);
      break;
    case CAVE_FIELD_SPAN:
      describe_span (writer, field);
      break;
    case CAVE_FIELD_CHOICE:
      cave_describe_choices (writer, field->choices);
      break;
    case CAVE_FIELD_COLOUR:
      describe_string (writer, "^#[0-9a-fA-F]{6}$", 7);
      break;
    case CAVE_FIELD_SEED:
    case CAVE_FIELD_BITS:
      describe_string (writer, "^[0-9]+$", 20);
      break;
    case CAVE_FIELD_NAME:
    case CAVE_FIELD_ID:
    case CAVE_FIELD_REFERENCE:
      describe_string (writer, "\\S", CAVE_LONGEST_NAME);
      break;
    case CAVE_FIELD_REFERENCES:
      cave_describe_array (writer, 0, field->max);
      cave_writer_begin_object (writer, "items", CAVE_LAYOUT_LINE);
      describe_string (writer, "\\S", CAVE_LONGEST_NAME);
      cave_writer_end_object (writer);
      break;
    case CAVE_FIELD_TEXT:
      describe_string (writer, NULL, field->max);
      break;
    case CAVE_FIELD_RECORD:
      refer (writer, NULL, field->schema, used);
      break;
    case CAVE_FIELD_LIST:
      cave_describe_array (writer, field->min, field->max);
      refer (writer, "items", field->schema, used);
      break;
    case CAVE_FIELD_MAP:
      cave_writer_text (writer, "type", "object");
      cave_writer_number (writer, "maxProperties", field->max);
      refer (writer, "additionalProperties", field->schema, used);
      break;
    case CAVE_FIELD_CUSTOM:
      field->codec->describe (writer);
      break;
    }
}

/* A default that means "not set" is no value that a file could give. */
static void
describe_default (CaveWriter *writer, const CaveField *field)
{
  gboolean is_number = field->type == CAVE_FIELD_INTEGER || field->type == CAVE_FIELD_NUMBER;

  if (is_number && field->fallback >= field->min)
    cave_writer_number (writer, "default", field->fallback);
  else if (field->type == CAVE_FIELD_FLAG && field->fallback >= 0)
    cave_writer_flag (writer, "default", field->fallback != 0);
  else if (field->type == CAVE_FIELD_CHOICE && field->fallback >= 0)
    cave_writer_text (writer, "default", field->choices[(int) field->fallback]);
  else if (field->type == CAVE_FIELD_NAME && field->fallback_name != NULL)
    cave_writer_text (writer, "default", field->fallback_name);
  else if (field->type == CAVE_FIELD_SPAN)
    {
      cave_writer_begin_array (writer, "default", CAVE_LAYOUT_LINE);
      cave_writer_number (writer, NULL, field->fallback_span.low);
      cave_writer_number (writer, NULL, field->fallback_span.high);
      cave_writer_end_array (writer);
    }
}

static void
describe_field (CaveWriter *writer, const CaveField *field, int variant, GPtrArray *used)
{
  cave_writer_begin_object (writer, field->key, CAVE_LAYOUT_LINE);
  if (field->label != NULL)
    cave_writer_text (writer, "title", field->label);
  if (field->about != NULL)
    cave_writer_text (writer, "description", field->about);
  else if (field->flags & CAVE_FIELD_SHARE)
    cave_writer_text (writer, "description", "A share, from 0 to 1");
  if (field->since > 1)
    cave_writer_number (writer, "x-since", field->since);

  if (field->flags & CAVE_FIELD_SELECTS)
    cave_writer_text (writer, "const", field->choices[variant]);
  else
    describe_type (writer, field, used);

  if (!(field->flags & (CAVE_FIELD_SELECTS | CAVE_FIELD_REQUIRED)))
    describe_default (writer, field);
  cave_writer_end_object (writer);
}

static gboolean
is_written (const CaveField *field, int variant)
{
  return !(field->flags & CAVE_FIELD_KEY) &&
         (field->variants == 0 || (field->variants & 1U << variant) != 0);
}

static void
describe_variant (CaveWriter *writer, const CaveSchema *schema, int variant, GPtrArray *used)
{
  const CaveField *end = schema->fields + schema->n_fields;

  cave_writer_text (writer, "type", "object");
  cave_writer_begin_object (writer, "properties", CAVE_LAYOUT_BLOCK);
  for (const CaveField *field = schema->fields; field < end; field++)
    if (is_written (field, variant))
      describe_field (writer, field, variant, used);
  cave_writer_end_object (writer);

  cave_writer_begin_array (writer, "required", CAVE_LAYOUT_LINE);
  for (const CaveField *field = schema->fields; field < end; field++)
    if (is_written (field, variant) && ((field->flags & CAVE_FIELD_REQUIRED) ||
                                        ((field->flags & CAVE_FIELD_SELECTS) && variant > 0)))
      cave_writer_text (writer, NULL, field->key);
  cave_writer_end_array (writer);

  cave_writer_begin_object (writer, "patternProperties", CAVE_LAYOUT_LINE);
  cave_writer_flag (writer, "^" CAVE_FOREIGN_PREFIX, TRUE);
  cave_writer_end_object (writer);
  cave_writer_flag (writer, "additionalProperties", FALSE);
}

static void
describe_bare_or_whole (CaveWriter *writer, const CaveSchema *schema, GPtrArray *used)
{
  cave_writer_begin_array (writer, "anyOf", CAVE_LAYOUT_BLOCK);
  cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
  describe_type (writer, cave_schema_bare_field (schema), used);
  cave_writer_end_object (writer);
  cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_BLOCK);
  describe_variant (writer, schema, 0, used);
  cave_writer_end_object (writer);
  cave_writer_end_array (writer);
}

static void
describe_record (CaveWriter *writer, const CaveSchema *schema, GPtrArray *used)
{
  if (cave_schema_bare_field (schema) != NULL)
    {
      describe_bare_or_whole (writer, schema, used);
      return;
    }

  if (!(schema->fields[0].flags & CAVE_FIELD_SELECTS))
    {
      describe_variant (writer, schema, 0, used);
      return;
    }

  cave_writer_begin_array (writer, "oneOf", CAVE_LAYOUT_BLOCK);
  for (int variant = 0; schema->fields[0].choices[variant] != NULL; variant++)
    {
      cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_BLOCK);
      describe_variant (writer, cave_schema_for (schema, variant), variant, used);
      cave_writer_end_object (writer);
    }
  cave_writer_end_array (writer);
}

GBytes *
cave_schema_export (const CaveSchema *schema, const char *title)
{
  g_autoptr (GPtrArray) used = g_ptr_array_new ();
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_text (&writer, "$schema", "https://json-schema.org/draft/2020-12/schema");
  cave_writer_text (&writer, "title", title);
  describe_record (&writer, schema, used);

  /* Each definition may add to the list. */
  cave_writer_begin_object (&writer, "$defs", CAVE_LAYOUT_BLOCK);
  for (guint i = 0; i < used->len; i++)
    {
      cave_writer_begin_object (&writer, name_of (used->pdata[i]), CAVE_LAYOUT_BLOCK);
      describe_record (&writer, used->pdata[i], used);
      cave_writer_end_object (&writer);
    }
  cave_writer_end_object (&writer);
  cave_writer_end_object (&writer);

  return cave_writer_finish (&writer);
}
