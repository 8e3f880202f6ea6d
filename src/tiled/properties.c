#include "tiled/properties.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/dungeon.h"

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

static void
clear_property (gpointer data)
{
  CaveTiledProperty *property = data;

  g_free ((char *) property->name);
  json_node_unref (property->value);
}

/* One that outlasts the reader's. */
static JsonNode *
keep_value (CaveReader *reader, JsonNode *value)
{
  const char *text = cave_tiled_read_text (reader, value);

  return text != cave_tiled_text_of (value) ? json_node_init_string (json_node_alloc (), text)
                                            : json_node_ref (value);
}

static gboolean
read_property (CaveReader *reader, JsonObject *item, gpointer data)
{
  static const char *const types[] = { "string", "file", "color", "class",  "list",
                                       "bool",   "int",  "float", "object", NULL };
  CaveTiledProperty property = { "", cave_tiled_member (item, "value"), STRING };
  GArray **properties = data;

  if (!cave_tiled_get_text (reader, item, "name", &property.name) ||
      !cave_tiled_get_choice (reader, item, "type", types, &property.type))
    return FALSE;

  /* These are made of the types of a Tiled project, which the map does not hold. */
  if (property.type == CLASS || property.type == LIST || property.value == NULL ||
      !JSON_NODE_HOLDS_VALUE (property.value))
    return TRUE;

  if (*properties == NULL)
    {
      *properties = g_array_new (FALSE, FALSE, sizeof property);
      g_array_set_clear_func (*properties, clear_property);
    }

  for (guint i = 0; i < (*properties)->len; i++)
    if (g_str_equal (g_array_index (*properties, CaveTiledProperty, i).name, property.name))
      {
        g_autofree char *name = cave_excerpt (property.name);

        return cave_reader_fail (reader, _ ("the name “%s” is used twice"), name);
      }

  property.name = g_strdup (property.name);
  property.value = keep_value (reader, property.value);
  g_array_append_val (*properties, property);
  return TRUE;
}

gboolean
cave_tiled_read_properties (CaveReader *reader, JsonObject *holder, GArray **properties)
{
  return cave_tiled_foreach (reader, holder, "properties", CAVE_MOST_KEYS, read_property,
                             properties);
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
open_nested (CaveReader *reader, const char *key, const char *text, CaveTiledCost *spent)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  CaveReader trial = cave_reader_on_trial (*reader, &error);
  JsonNode *node = cave_tiled_open_json (&trial, bytes, spent);

  if (node == NULL)
    {
      cave_reader_enter_key (reader, key);
      cave_reader_fail (reader, "%s", error->message);
    }

  return node;
}

static void
copy_member (JsonObject *from, const char *key, JsonNode *node, gpointer members)
{
  json_object_set_member (members, key, json_node_ref (node));
}

static gboolean
apply (CaveReader *reader, const CaveTiledProperty *property, const char *name,
       const CaveSchema *schema, JsonObject *members, CaveTiledCost *spent)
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
  else
    {
      JsonNode *nested = open_nested (reader, key, text, spent);

      if (nested == NULL)
        return FALSE;

      if (is_others && !JSON_NODE_HOLDS_OBJECT (nested))
        {
          cave_reader_enter_key (reader, key);
          return cave_reader_object (reader, nested) != NULL;
        }

      if (is_others)
        json_object_foreach_member (cave_reader_object (reader, nested), copy_member, members);
      else
        json_object_set_member (members, key, json_node_ref (nested));
    }

  return TRUE;
}

gboolean
cave_tiled_apply_properties (CaveReader *reader, const GArray *properties, const CaveSchema *schema,
                             JsonObject *members, CaveTiledCost *spent)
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

        if (!cave_tiled_spend (spent, cost, reader->error) ||
            !apply (reader, property, name, schema, members, spent))
          return FALSE;
      }

  return TRUE;
}
