#include "base/schema/schema-json.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/schema/migration.h"
#include "base/text.h"

static GPtrArray *
read_list (CaveReader *reader, const CaveField *field, JsonNode *node)
{
  JsonArray *array = cave_reader_array (reader, node, (guint) field->min, (guint) field->max);
  g_autoptr (GPtrArray) list = cave_value_default (field).list;

  if (array == NULL)
    return NULL;

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      gsize mark = cave_reader_enter_index (reader, i);
      gpointer record = cave_record_read (reader, field->schema, json_array_get_element (array, i));

      if (record == NULL)
        return NULL;

      g_ptr_array_add (list, record);
      cave_reader_leave (reader, mark);
    }

  return g_steal_pointer (&list);
}

static GPtrArray *
read_map (CaveReader *reader, const CaveField *field, JsonNode *node)
{
  JsonObject *object = cave_reader_object (reader, node);
  g_autoptr (GPtrArray) map = cave_value_default (field).list;
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  if (object == NULL)
    return NULL;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &key, &member))
    {
      g_autoptr (JsonNode) key_node = json_node_init_string (json_node_alloc (), key);
      g_autofree char *excerpt = cave_excerpt (key);
      gsize mark = cave_reader_enter_key (reader, excerpt);
      const char *name = cave_reader_name (reader, key_node);
      gpointer record;

      if (name == NULL)
        return NULL;
      if (cave_map_find (map, name) != NULL)
        {
          cave_reader_fail (reader, _ ("the name “%s” is used twice"), name);
          return NULL;
        }

      record = cave_record_read (reader, field->schema, member);
      if (record == NULL)
        return NULL;

      cave_map_name (record, key);
      g_ptr_array_add (map, record);
      cave_reader_leave (reader, mark);
    }

  return g_steal_pointer (&map);
}

static gboolean
read_references (CaveReader *reader, const CaveField *field, JsonNode *node, GStrv *ids)
{
  JsonArray *array = cave_reader_array (reader, node, 0, (guint) field->max);
  guint count = array != NULL ? json_array_get_length (array) : 0;
  g_auto (GStrv) list = count > 0 ? g_new0 (char *, count + 1) : NULL;

  for (guint i = 0; i < count; i++)
    {
      gsize mark = cave_reader_enter_index (reader, i);

      list[i] = cave_reader_id (reader, json_array_get_element (array, i));
      if (list[i] == NULL)
        return FALSE;

      cave_reader_leave (reader, mark);
    }

  *ids = g_steal_pointer (&list);
  return array != NULL;
}

/* One number alone stands for both ends. */
static gboolean
read_span (CaveReader *reader, const CaveField *field, JsonNode *node, CaveSpan *span)
{
  int min = (int) field->min, max = (int) field->max;
  JsonNode *low = node, *high = node;

  if (node != NULL && JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *pair = cave_reader_array (reader, node, 2, 2);

      if (pair == NULL)
        return FALSE;

      low = json_array_get_element (pair, 0);
      high = json_array_get_element (pair, 1);
    }

  if (!cave_reader_integer (reader, low, min, max, &span->low) ||
      !cave_reader_integer (reader, high, min, max, &span->high))
    return FALSE;

  return span->low <= span->high || cave_reader_fail (reader, _ ("the smaller number comes first"));
}

static gboolean
read_colour (CaveReader *reader, JsonNode *node, int *colour)
{
  const char *text = cave_reader_text (reader, node, CAVE_LONGEST_NAME);
  g_autofree char *folded = text != NULL ? cave_fold_name (text) : NULL;

  if (folded == NULL)
    return FALSE;

  if (strlen (folded) != 7 || folded[0] != '#' || strspn (folded + 1, "0123456789abcdef") != 6)
    return cave_reader_fail (reader,
                             _ ("a colour is # and six hexadecimal digits, as in “#ff8040”"));

  *colour = (int) g_ascii_strtoull (folded + 1, NULL, 16);
  return TRUE;
}

/* A number in quotes is still a number. */
static gboolean
is_word (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING &&
         strpbrk (json_node_get_string (node), "0123456789") == NULL;
}

gboolean
cave_value_read (CaveReader *reader, const CaveField *field, JsonNode *node, CaveValue *value)
{
  switch (field->type)
    {
    case CAVE_FIELD_FLAG:
      return cave_reader_flag (reader, node, &value->integer);
    case CAVE_FIELD_INTEGER:
      if (field->choices != NULL && is_word (node))
        return cave_reader_choice (reader, node, field->choices, &value->integer);

      return cave_reader_integer (reader, node, (int) field->min, (int) field->max,
                                  &value->integer);
    case CAVE_FIELD_NUMBER:
      return cave_reader_number (reader, node, field->min, field->max, &value->number);
    case CAVE_FIELD_SPAN:
      return read_span (reader, field, node, &value->span);
    case CAVE_FIELD_CHOICE:
      return cave_reader_choice (reader, node, field->choices, &value->integer);
    case CAVE_FIELD_COLOUR:
      return read_colour (reader, node, &value->integer);
    case CAVE_FIELD_SEED:
      value->seed.fixed = TRUE;
      return cave_reader_seed (reader, node, &value->seed.value);
    case CAVE_FIELD_BITS:
      return cave_reader_seed (reader, node, &value->bits);
    case CAVE_FIELD_NAME:
      value->name = cave_reader_name (reader, node);
      break;
    case CAVE_FIELD_TEXT:
      value->text = g_strdup (cave_reader_text (reader, node, (guint) field->max));
      break;
    case CAVE_FIELD_ID:
    case CAVE_FIELD_REFERENCE:
      value->text = cave_reader_id (reader, node);
      break;
    case CAVE_FIELD_REFERENCES:
      return read_references (reader, field, node, &value->ids);
    case CAVE_FIELD_RECORD:
      value->pointer = cave_record_read (reader, field->schema, node);
      break;
    case CAVE_FIELD_LIST:
      value->list = read_list (reader, field, node);
      break;
    case CAVE_FIELD_MAP:
      value->list = read_map (reader, field, node);
      break;
    case CAVE_FIELD_CUSTOM:
      value->pointer = field->codec->read (reader, node);
      break;
    }

  return value->pointer != NULL;
}

static gboolean
read_field (CaveReader *reader, const CaveField *field, JsonObject *object, CaveValue *value)
{
  JsonNode *node = cave_json_member (object, field->key);
  gsize mark = cave_reader_enter_key (reader, field->key);

  if (node == NULL && !(field->flags & CAVE_FIELD_REQUIRED))
    *value = cave_value_default (field);
  else if (!cave_value_read (reader, field, node, value))
    return FALSE;

  cave_reader_leave (reader, mark);
  return TRUE;
}

static gboolean
read_strictly (CaveReader *reader, const CaveField *field, JsonObject *object, gpointer data)
{
  CaveValue value;

  if (!read_field (reader, field, object, &value))
    return FALSE;

  cave_value_free (field, cave_field_get (field, data));
  cave_field_put (field, data, value);
  return TRUE;
}

/* Version 1 wrote back a default that had no effect, in case it meant something to its author. */
static gboolean
is_idle_default (const CaveField *field, const CaveRecord *record)
{
  return field->matters != NULL && !field->matters (record) &&
         cave_value_is_default (field, cave_field_get (field, record));
}

static void
read_or_set_aside (CaveReader *reader, const CaveLooseKey *loose, const CaveField *field,
                   JsonObject *object, CaveRecord *record)
{
  JsonNode *node = cave_json_member (object, field->key);
  g_autoptr (GError) error = NULL;
  CaveReader trial = cave_reader_on_trial (*reader, &error);
  gsize mark = reader->path->len;

  if (node == NULL)
    return;

  if (read_strictly (&trial, field, object, record) && is_idle_default (field, record))
    cave_reader_fail (&trial, _ ("“%s” has no effect here"), field->key);
  else if (loose->n_choices > 0 && cave_field_get (field, record).integer >= loose->n_choices)
    {
      cave_reader_fail (&trial, _ ("“%s” needs version 2 of the format"),
                        field->choices[cave_field_get (field, record).integer]);
      cave_field_put (field, record, cave_value_default (field));
    }

  cave_reader_leave (reader, mark);
  if (error != NULL)
    cave_set_aside (reader, record, object, field->key, node, error->message);
}

gboolean
cave_record_read_field (CaveReader *reader, const CaveField *field, JsonObject *object,
                        gpointer record)
{
  const CaveLooseKey *loose = cave_loose_key_find (reader, ((CaveRecord *) record)->schema, field);

  if (loose == NULL || (loose->applies != NULL && !loose->applies (record)))
    return read_strictly (reader, field, object, record);

  read_or_set_aside (reader, loose, field, object, record);
  return TRUE;
}

/* These go last, since the other fields decide whether they are loose. */
static gboolean
read_loose_keys (CaveReader *reader, const CaveSchema *schema, JsonObject *object, gpointer record)
{
  CaveMigration loose = cave_loose_keys (reader);

  for (guint i = 0; i < loose.n_keys; i++)
    {
      const CaveField *field = cave_loose_key_is_of (&loose.keys[i], schema)
                                 ? cave_record_field (record, loose.keys[i].key)
                                 : NULL;

      if (field != NULL && !cave_record_read_field (reader, field, object, record))
        return FALSE;
    }

  return TRUE;
}

gboolean
cave_fields_read (CaveReader *reader, const CaveSchema *schema, JsonObject *object, gpointer data)
{
  for (guint i = 0; i < schema->n_fields; i++)
    {
      const CaveField *field = &schema->fields[i];

      if ((field->flags & (CAVE_FIELD_KEY | CAVE_FIELD_VERSION)) ||
          !cave_field_applies (schema, field, data) || cave_field_is_newer (field, reader))
        continue;

      if (cave_loose_key_find (reader, schema, field) == NULL &&
          !read_strictly (reader, field, object, data))
        return FALSE;
    }

  return read_loose_keys (reader, schema, object, data) &&
         (schema->finish == NULL || schema->finish (reader, data));
}

static void
warn_of_unknown (CaveReader *reader, const CaveRecord *record, const char *key)
{
  g_autofree char *excerpt = cave_excerpt (key);
  const char *nearest = NULL;
  guint least = G_MAXUINT;

  for (guint i = 0; i < record->schema->n_fields; i++)
    {
      const CaveField *field = &record->schema->fields[i];
      guint distance = cave_edit_distance (excerpt, field->key);

      if (distance < least && !(field->flags & CAVE_FIELD_KEY) &&
          !cave_field_is_newer (field, reader) &&
          cave_field_applies (record->schema, field, record))
        {
          least = distance;
          nearest = field->key;
        }
    }

  cave_reader_warn (reader, _ ("unknown key “%s”; the nearest known key is “%s”"), excerpt,
                    nearest);
}

static gboolean
read_other_keys (CaveReader *reader, CaveRecord *record, JsonObject *object)
{
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &key, &node))
    {
      g_autofree char *folded = cave_fold_name (key);
      const CaveField *field = cave_record_field (record, folded);

      if (field == NULL || (field->flags & CAVE_FIELD_KEY))
        {
          cave_kept_add (&record->unknown, reader, key, node);
          if (cave_reader_wants_warnings (reader) && !g_str_has_prefix (key, CAVE_FOREIGN_PREFIX))
            warn_of_unknown (reader, record, key);
        }
      else if (cave_field_is_newer (field, reader))
        {
          g_autofree char *cause = g_strdup_printf (_ ("%s: “%s” needs version %d of the format"),
                                                    reader->path->str, field->key, field->since);

          cave_set_aside (reader, record, object, key, node, cause);
        }
      else if (cave_json_member (object, field->key) != node)
        return cave_reader_fail (reader, _ ("the key “%s” is given twice"), field->key);
    }

  return TRUE;
}

static gpointer
read_record (CaveReader *reader, const CaveSchema *schema, JsonNode *node)
{
  JsonObject *object = cave_reader_object (reader, node);
  const CaveField *first = &schema->fields[0];
  CaveValue variant = { .integer = 0 };
  CaveRecord *record;

  if (object == NULL ||
      ((first->flags & CAVE_FIELD_SELECTS) && !read_field (reader, first, object, &variant)))
    return NULL;

  record = cave_record_new (schema, variant.integer);
  if (!read_other_keys (reader, record, object) ||
      !cave_fields_read (reader, record->schema, object, record))
    g_clear_pointer (&record, cave_record_free);

  return record;
}

static gpointer
read_bare (CaveReader *reader, const CaveSchema *schema, JsonNode *node)
{
  const CaveField *field = cave_schema_bare_field (schema);
  CaveValue value;
  gpointer record;

  if (!cave_value_read (reader, field, node, &value))
    return NULL;

  record = cave_record_new (schema, 0);
  cave_field_put (field, record, value);
  return record;
}

static gpointer
read_root (CaveReader *reader, const CaveSchema *schema, JsonNode *node)
{
  const char *format = schema->fields[0].choices[0];
  int newest = cave_schema_newest_version (schema);

  reader->migration = schema->migration;
  return cave_reader_header (reader, node, format, newest) != NULL
           ? read_record (reader, schema, node)
           : NULL;
}

gpointer
cave_record_read (CaveReader *reader, const CaveSchema *schema, JsonNode *node)
{
  CaveReader inner = *reader;

  if (cave_schema_bare_field (schema) != NULL && node != NULL && !JSON_NODE_HOLDS_OBJECT (node))
    return read_bare (reader, schema, node);
  if (schema->n_fields < 2 || !(schema->fields[1].flags & CAVE_FIELD_VERSION))
    return read_record (reader, schema, node);

  return read_root (reader->version == CAVE_NO_VERSION ? reader : &inner, schema, node);
}

/* A field can be judged before reading only if it holds records whatever the file's version and the
 * record's variant are. In version 1, a memo could hold anything. */
static CaveExpectation
expect_member (gconstpointer schema, const char *key)
{
  const CaveField *field = cave_schema_field (schema, key);

  if (field == NULL || field->variants != 0 || field->since > 1 || (field->flags & CAVE_FIELD_MEMO))
    return (CaveExpectation){ 0 };
  if (field->type == CAVE_FIELD_LIST)
    return (CaveExpectation){ field->key, (guint) field->max, field->most_in_all, expect_member,
                              field->schema };
  if (field->type == CAVE_FIELD_RECORD)
    return (CaveExpectation){ .of_member = expect_member, .data = field->schema };

  return (CaveExpectation){ 0 };
}

CaveLimits
cave_limits_for (CaveLimits limits, const CaveSchema *schema)
{
  limits.root = (CaveExpectation){ .of_member = expect_member, .data = schema };
  return limits;
}

gpointer
cave_record_read_file (CaveReader *reader, const CaveSchema *schema, GBytes *bytes)
{
  JsonNode *root =
    cave_reader_open (reader, bytes, cave_limits_for (cave_schema_limits (schema), schema));

  return root != NULL ? cave_record_read (reader, schema, root) : NULL;
}

gpointer
cave_record_parse (const CaveSchema *schema, GBytes *bytes, GPtrArray *warnings, GError **error)
{
  g_auto (CaveReader) reader = cave_reader_new (warnings, error);

  return cave_record_read_file (&reader, schema, bytes);
}
