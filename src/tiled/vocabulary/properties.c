#include "tiled/vocabulary/properties.h"

#include <glib/gi18n.h>

#include "base/schema/migration.h"
#include "base/schema/schema-json.h"
#include "base/text.h"
#include "dungeon/dungeon.h"

/* No dungeon could hold a longer one. */
#define LONGEST_VALUE (CAVE_DOCUMENT_LIMITS.bytes)

enum
{
  STRING,
  FILE_NAME,
  COLOR,
  CLASS,
  LIST,
  BOOL,
  INT,
  FLOAT,
  OBJECT
};

typedef struct
{
  GStringChunk *names;
  CaveNotes *notes;
  GArray **properties;
} Collector;

static void
clear_property (gpointer property)
{
  json_node_unref (((CaveTiledProperty *) property)->value);
}

static void
add_property (const Collector *self, const char *name, const CaveNode *value, int type)
{
  CaveTiledProperty property = { .type = type };
  GArray *properties;

  /* These are made of the types of a Tiled project, which the map does not hold. */
  if (type == CLASS || type == LIST || value == NULL || value->kind == CAVE_NODE_OBJECT ||
      value->kind == CAVE_NODE_LIST)
    return;

  if (strlen (name) + strlen (value->text) > LONGEST_VALUE)
    {
      g_autofree char *shown = cave_excerpt (name);

      cave_notes_add (self->notes, "long", _ ("the property “%s” is too long, and is left out"),
                      shown);
      return;
    }

  if (*self->properties == NULL)
    {
      *self->properties = g_array_new (FALSE, FALSE, sizeof property);
      g_array_set_clear_func (*self->properties, clear_property);
    }

  properties = *self->properties;
  property.name = g_string_chunk_insert_const (self->names, name);
  property.value = cave_node_to_json (value);

  for (guint i = 0; i < properties->len; i++)
    if (g_array_index (properties, CaveTiledProperty, i).name == property.name)
      {
        g_autofree char *shown = cave_excerpt (name);

        cave_notes_add (self->notes, "twice",
                        _ ("the property “%s” is given twice; the last counts"), shown);
        g_array_remove_index (properties, i);
      }

  g_array_append_val (properties, property);
}

static int
find_type (const Collector *self, const char *name)
{
  static const char *const types[] = { "string", "file", "color", "class", "list",
                                       "bool",   "int",  "float", "object" };
  g_autofree char *folded = cave_fold_name (name);
  g_autofree char *shown = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_equal (folded, types[i]))
      return (int) i;

  shown = cave_excerpt (name);
  cave_notes_add (self->notes, "unknown type",
                  _ ("a property of the unknown type “%s” is read as text"), shown);
  return STRING;
}

static gboolean
read_property (CaveReader *reader, const CaveNode *item, gpointer collector)
{
  const char *name = "", *type = NULL;

  if (!cave_tiled_get_text (reader, item, "name", &name) ||
      !cave_tiled_get_text (reader, item, "type", &type))
    return FALSE;

  add_property (collector, name, cave_node_member (item, "value"),
                type != NULL ? find_type (collector, type) : STRING);
  return TRUE;
}

gboolean
cave_tiled_read_old_properties (CaveReader *reader, const CaveNode *object, GStringChunk *names,
                                CaveNotes *notes, GArray **properties)
{
  if (!cave_tiled_check_object (reader, object))
    return FALSE;
  if (object->length > CAVE_MOST_KEYS)
    return cave_reader_fail (reader, _ ("this object is over the limit of %d keys"),
                             CAVE_MOST_KEYS);

  for (const CaveNode *member = object->first; member != NULL; member = member->next)
    add_property (&(Collector){ names, notes, properties }, member->key, member, STRING);

  return TRUE;
}

gboolean
cave_tiled_read_properties (CaveReader *reader, const CaveNode *holder, GStringChunk *names,
                            CaveNotes *notes, GArray **properties)
{
  if (cave_tiled_has_object (holder, "properties"))
    return cave_tiled_read_old_properties (reader, cave_node_member (holder, "properties"), names,
                                           notes, properties);

  return cave_tiled_foreach (reader, holder, "properties", CAVE_MOST_KEYS, read_property,
                             &(Collector){ names, notes, properties });
}

gboolean
cave_tiled_is_truthy (const char *text)
{
  static const char *const denials[] = { "", "false", "0", "no", "none" };

  for (guint i = 0; i < G_N_ELEMENTS (denials); i++)
    if (g_ascii_strcasecmp (text, denials[i]) == 0)
      return FALSE;

  return TRUE;
}

gboolean
cave_tiled_property_is_set (const CaveTiledProperty *property)
{
  const char *text = cave_tiled_text_of (property->value);

  return text != NULL ? cave_tiled_is_truthy (text) : json_node_get_boolean (property->value);
}

/* XML has only text, where JSON has numbers and flags. */
static JsonNode *
typed_value (const CaveTiledProperty *property, const CaveField *field)
{
  const char *text = cave_tiled_text_of (property->value);
  double number;

  if (text != NULL && property->type == BOOL &&
      (g_str_equal (text, "true") || g_str_equal (text, "false")))
    return json_node_init_boolean (json_node_alloc (), *text == 't');
  if (text != NULL && property->type >= INT && cave_parse_number (text, &number))
    return json_node_init_double (json_node_alloc (), number);

  if (text != NULL && field != NULL && field->type == CAVE_FIELD_COLOUR &&
      strlen (text) == strlen ("#aarrggbb") && g_str_is_ascii (text))
    {
      g_autofree char *opaque = g_strconcat ("#", text + strlen ("#aa"), NULL);

      return json_node_init_string (json_node_alloc (), opaque);
    }

  return json_node_ref (property->value);
}

/* Transfer none. It is opened where the reader stands, to last until the record has been read. */
static JsonNode *
open_nested (CaveReader *reader, const char *text, CaveTiledCost *spent, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GBytes) scanned = cave_tiled_scan_json (bytes, CAVE_TILED_LIMITS, spent, error);

  return scanned != NULL ? cave_pieces_add (reader->pieces, scanned, reader->path->len) : NULL;
}

static void
copy_member (JsonObject *from, const char *key, JsonNode *node, gpointer members)
{
  json_object_set_member (members, key, json_node_ref (node));
}

/* From "a, b", which is easier to type than JSON. */
static JsonArray *
split_ids (const char *text)
{
  g_auto (GStrv) ids = g_strsplit (text, ",", CAVE_MOST_WIRES + 1);
  JsonArray *list = json_array_new ();

  for (char **id = ids; *id != NULL; id++)
    json_array_add_string_element (list, *id);

  return list;
}

static void
apply (CaveReader *reader, const CaveTiledProperty *property, const char *name,
       const CaveSchema *schema, JsonObject *members, CaveTiledCost *spent, CaveNotes *notes)
{
  g_autofree char *folded = cave_fold_name (name);
  const CaveField *field = cave_schema_field (schema, folded);
  const char *key = field != NULL ? field->key : name;
  const char *text = cave_tiled_text_of (property->value);
  gboolean is_others = g_str_equal (name, CAVE_TILED_OTHER_KEYS);

  if (text != NULL && *text == '\0')
    json_object_remove_member (members, key);
  else if (text == NULL || property->type == OBJECT ||
           !(is_others || (field != NULL && cave_tiled_is_nested (field))))
    json_object_set_member (members, key, typed_value (property, field));
  else if (field != NULL && field->type == CAVE_FIELD_REFERENCES &&
           !cave_field_is_newer (field, reader) && strchr (text, '[') == NULL)
    json_object_set_array_member (members, key, split_ids (text));
  else
    {
      g_autoptr (GError) error = NULL;
      JsonNode *nested = open_nested (reader, text, spent, &error);

      if (nested == NULL)
        cave_notes_add (notes, key, _ ("%s.%s: %s. The property is left out"), reader->path->str,
                        key, error->message);
      else if (is_others && JSON_NODE_HOLDS_OBJECT (nested))
        json_object_foreach_member (cave_reader_object (reader, nested), copy_member, members);
      else
        json_object_set_member (members, key, json_node_ref (nested));
    }
}

gboolean
cave_tiled_apply_properties (CaveReader *reader, const GArray *properties, const CaveSchema *schema,
                             JsonObject *members, CaveTiledCost *spent, CaveNotes *notes)
{
  /* The other keys go first, so that a property that a designer adds has the last word. */
  for (int pass = 0; properties != NULL && pass < 2; pass++)
    for (guint i = 0; i < properties->len; i++)
      {
        const CaveTiledProperty *property = &g_array_index (properties, CaveTiledProperty, i);
        gboolean is_prefixed = g_str_has_prefix (property->name, CAVE_TILED_DUNGEON_PREFIX);
        const char *name = property->name + (is_prefixed ? strlen (CAVE_TILED_DUNGEON_PREFIX) : 0);
        const char *text = cave_tiled_text_of (property->value);
        /* Each use is paid for, by its length, since many objects can inherit one property. */
        CaveTiledCost cost = { .parts =
                                 4 + strlen (name) / 8 + (text != NULL ? strlen (text) / 32 : 0) };

        if (is_prefixed != (schema == &cave_dungeon_schema) ||
            g_str_equal (name, CAVE_TILED_OTHER_KEYS) != (pass == 0))
          continue;

        if (!cave_tiled_spend (spent, cost, reader->error))
          return FALSE;

        apply (reader, property, name, schema, members, spent, notes);
      }

  /* What they held as JSON may have passed the limits. */
  return cave_tiled_spend (spent, (CaveTiledCost){ 0 }, reader->error);
}

/* Whether it may stay. */
static gboolean
sift (CaveReader *reader, const CaveField *field, JsonObject *members, CaveRecord *record,
      CaveNotes *notes)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  CaveReader trial = cave_reader_on_trial (*reader, &error);
  gsize mark = reader->path->len;

  trial.warnings = warnings;
  if (cave_field_is_newer (field, reader))
    cave_notes_add (notes, field->key,
                    _ ("%s: “%s” is kept, but is used only if the map’s “dungeon.version” is %d"),
                    reader->path->str, field->key, field->since);
  else if (!cave_record_read_field (&trial, field, members, record))
    cave_notes_add (notes, field->key, _ ("%s. The property is left out"), error->message);

  for (guint i = 0; i < warnings->len; i++)
    cave_notes_add (notes, field->key, "%s", (const char *) warnings->pdata[i]);

  cave_reader_leave (reader, mark);
  return error == NULL;
}

void
cave_tiled_sift_properties (CaveReader *reader, const CaveSchema *family, int variant,
                            JsonObject *members, CaveNotes *notes)
{
  CaveRecord *record = cave_record_new (family, variant);
  const CaveSchema *schema = record->schema;
  JsonObjectIter iter;
  const char *key;

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (json_object_has_member (members, field->key) &&
        !(field->flags & (CAVE_FIELD_SELECTS | CAVE_FIELD_VERSION)) &&
        cave_field_applies (schema, field, record) && !sift (reader, field, members, record, notes))
      json_object_remove_member (members, field->key);

  json_object_iter_init_ordered (&iter, members);
  while (json_object_iter_next_ordered (&iter, &key, NULL))
    if (cave_record_field (record, key) == NULL && !g_str_has_prefix (key, CAVE_FOREIGN_PREFIX))
      cave_notes_add_unknown (notes, key);

  cave_record_free (record);
}
