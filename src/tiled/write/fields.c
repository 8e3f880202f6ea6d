#include "tiled/write/fields.h"

#include "base/schema/schema-json.h"
#include "base/text.h"
#include "dungeon/parts/ids.h"
#include "tiled/vocabulary/properties.h"

/* XML cannot hold these, even escaped. */
static const char *const non_characters[][2] = { { "\xEF\xBF\xBE", "\\ufffe" },
                                                 { "\xEF\xBF\xBF", "\\uffff" } };

/* Whether Tiled would give it back as it is, and an import take it for a value. */
static gboolean
survives (const char *text)
{
  gboolean is_blank = TRUE;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      if ((g_unichar_iscntrl (character) && character != '\n') || (character | 1) == 0xFFFF)
        return FALSE;

      is_blank &= g_unichar_isspace (character);
    }

  return !is_blank;
}

static void
begin_property (CaveTiledWriter *writer, const CaveTiledFields *how, const char *key,
                const char *type)
{
  g_autofree char *name = g_strconcat (how->prefix != NULL ? how->prefix : "", key, NULL);

  cave_tiled_begin (writer, "property");
  cave_tiled_put_text (writer, "name", name);
  cave_tiled_put_text (writer, "type", type);
}

static void
put_text (CaveTiledWriter *writer, const CaveTiledFields *how, const char *key, const char *type,
          const char *text)
{
  begin_property (writer, how, key, type);
  cave_tiled_put_text (writer, "value", text != NULL ? text : "");
  cave_tiled_end (writer, "property");
}

static void
put_number (CaveTiledWriter *writer, const CaveTiledFields *how, const char *key, const char *type,
            double number)
{
  begin_property (writer, how, key, type);

  if (g_str_equal (type, "bool"))
    cave_tiled_put_flag (writer, "value", number != 0);
  else
    cave_tiled_put_number (writer, "value", number);

  cave_tiled_end (writer, "property");
}

static void
put_json (CaveTiledWriter *writer, const CaveTiledFields *how, const char *key,
          const CaveKept *value)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (value != NULL)
    cave_json_append_tidy (text, cave_kept_text (value));
  for (guint i = 0; i < G_N_ELEMENTS (non_characters); i++)
    g_string_replace (text, non_characters[i][0], non_characters[i][1], 0);

  put_text (writer, how, key, "string", text->str);
}

/* Tiled rounds a float when it saves; a longer one goes as text, which is read just as well. */
static gboolean
is_short (double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.6g", number), NULL) == number;
}

/* As Tiled's own references, which it draws as arrows and keeps right in a copy. FALSE if one of
 * them names nothing, and so can only be text. */
static gboolean
put_references (CaveTiledWriter *writer, const CaveTiledFields *how, const CaveField *field,
                gconstpointer record)
{
  guint count;
  char *const *ids;

  if (field->type != CAVE_FIELD_REFERENCE && field->type != CAVE_FIELD_REFERENCES)
    return FALSE;

  ids = cave_holder_get_ids (record, field, &count);
  for (guint i = 0; i < count; i++)
    if (how->numbers == NULL || !g_hash_table_contains (how->numbers, ids[i]))
      return FALSE;

  if (count == 0)
    put_number (writer, how, field->key, "object", 0);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *key = i > 0
                               ? g_strdup_printf ("%s" CAVE_TILED_NUMBERING "%u", field->key, i + 1)
                               : g_strdup (field->key);

      put_number (writer, how, key, "object",
                  GPOINTER_TO_INT (g_hash_table_lookup (how->numbers, ids[i])));
    }

  return TRUE;
}

/* `saved` is the value as a dungeon's file has it; NULL where that leaves it out. */
static void
put_field (CaveTiledWriter *writer, const CaveTiledFields *how, const CaveField *field,
           CaveValue value, const CaveReader *reader, JsonNode *saved)
{
  double number = field->type == CAVE_FIELD_NUMBER ? value.number : value.integer;
  gboolean is_number = field->type == CAVE_FIELD_NUMBER || field->type == CAVE_FIELD_INTEGER;
  char colour[sizeof "#aarrggbb"];

  if (field->codec == &cave_route_codec)
    put_number (writer, how, field->key, "object", how->route);
  else if (cave_tiled_is_nested (field))
    {
      g_autoptr (CaveKept) nested = saved != NULL ? cave_kept_new (reader, saved) : NULL;

      put_json (writer, how, field->key, nested);
    }
  else if (field->type == CAVE_FIELD_FLAG)
    put_number (writer, how, field->key, "bool", number);
  else if (is_number && (number < field->min || number > field->max))
    put_text (writer, how, field->key, "string", NULL);
  else if (field->type == CAVE_FIELD_NUMBER && !is_short (number))
    put_text (writer, how, field->key, "string", cave_format_number (number).text);
  else if (is_number)
    put_number (writer, how, field->key, field->type == CAVE_FIELD_NUMBER ? "float" : "int",
                number);
  else if (field->type == CAVE_FIELD_COLOUR)
    {
      g_snprintf (colour, sizeof colour, "#ff%06x", (guint) value.integer);
      put_text (writer, how, field->key, "color", value.integer >= 0 ? colour : NULL);
    }
  else if (field->type == CAVE_FIELD_CHOICE)
    put_text (writer, how, field->key, "string",
              value.integer >= 0 ? field->choices[value.integer] : NULL);
  else
    put_text (writer, how, field->key, "string",
              field->type == CAVE_FIELD_NAME ? value.name : cave_tiled_text_of (saved));
}

/* Whether it can be written only in CAVE_TILED_OTHER_KEYS. */
static gboolean
needs_other_keys (const CaveField *field, const CaveTiledFields *how, JsonNode *saved)
{
  const char *text = cave_tiled_text_of (saved);

  return saved != NULL && ((text != NULL && !survives (text)) ||
                           (field->codec == &cave_route_codec && how->route == 0));
}

/* The record as its file has it. */
static JsonObject *
to_json (CaveReader *reader, gconstpointer record)
{
  g_autoptr (GBytes) bytes = cave_record_serialize (record);

  return cave_reader_object (reader, cave_pieces_add (reader->pieces, bytes, reader->path->len));
}

void
cave_tiled_put_fields (CaveTiledWriter *writer, gconstpointer record, CaveTiledFields how)
{
  const CaveSchema *schema = ((const CaveRecord *) record)->schema;
  g_auto (CaveReader) reader = cave_reader_new (NULL, NULL);
  JsonObject *others = to_json (&reader, record);
  g_autoptr (CaveKept) rest = NULL;
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  for (guint i = 0; i < schema->n_fields; i++)
    {
      const CaveField *field = &schema->fields[i];
      JsonNode *saved = json_object_get_member (others, field->key);
      CaveValue value = cave_field_get (field, record);

      if (!cave_field_applies (schema, field, record) || needs_other_keys (field, &how, saved) ||
          (saved == NULL && ((field->flags & CAVE_FIELD_MEMO) ||
                             (field->matters != NULL && !field->matters (record)))))
        continue;

      if (!g_strv_contains (how.left_out, field->key) &&
          (how.inherited == NULL ||
           !cave_value_equal (field, value, cave_field_get (field, how.inherited))) &&
          !put_references (writer, &how, field, record))
        put_field (writer, &how, field, value, &reader, saved);

      json_object_remove_member (others, field->key);
    }

  json_object_iter_init_ordered (&iter, others);
  while (json_object_iter_next_ordered (&iter, &key, &node))
    cave_kept_add (&rest, &reader, key, node);

  if (rest != NULL)
    put_json (writer, &how, CAVE_TILED_OTHER_KEYS, rest);
}
