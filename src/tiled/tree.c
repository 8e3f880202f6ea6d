#include "tiled/tree.h"

#include <glib/gi18n.h>

#define LONGEST_TEXT 4096
#define FURTHEST_PIXEL 1e8

gboolean
cave_tiled_spend (CaveTiledCost *spent, CaveTiledCost more, GError **error)
{
  CaveLimits limits = CAVE_TILED_LIMITS;

  spent->bytes += more.bytes;
  spent->values += more.values;
  spent->parts += more.parts;

  if (spent->bytes > limits.bytes)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                 _ ("the file is over the limit of %u MiB"), (guint) (limits.bytes >> 20));
  else if (spent->values > limits.values)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                 _ ("the file is over the limit of %u values"), limits.values);
  else if (spent->parts > CAVE_TILED_MOST_PARTS)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                 _ ("the map is over the limit of %d elements and keys"), CAVE_TILED_MOST_PARTS);
  else
    return TRUE;

  return FALSE;
}

static CaveTiledCost
measure (CaveJsonText rest)
{
  CaveTiledCost cost = { 0 };
  CaveJsonText token;

  for (char before = '\0'; cave_json_take_token (&rest, &token); before = *token.start)
    {
      cost.values += before == ',' && *token.start != '}' && *token.start != ']';
      cost.parts += *token.start == '{' || *token.start == '[' || *token.start == ':';
    }

  return cost;
}

JsonNode *
cave_tiled_open_json (CaveReader *reader, GBytes *bytes, CaveTiledCost *spent)
{
  g_autoptr (GBytes) scanned = NULL;

  if (!cave_tiled_spend (spent, (CaveTiledCost){ .bytes = g_bytes_get_size (bytes) },
                         reader->error))
    return NULL;

  scanned = cave_json_scan (bytes, CAVE_TILED_LIMITS, reader->error);
  if (scanned == NULL ||
      !cave_tiled_spend (spent, measure (cave_json_text_of (scanned)), reader->error))
    return NULL;

  return cave_pieces_add (reader->pieces, scanned, reader->path->len);
}

const char *
cave_tiled_read_text (CaveReader *reader, JsonNode *node)
{
  return cave_tiled_text_of (node) != NULL ? cave_reader_text (reader, node, G_MAXUINT) : NULL;
}

JsonNode *
cave_tiled_member (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);
  gsize length = strlen (key);
  JsonObjectIter iter;
  const char *name;

  if (node != NULL)
    return node;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &name, &node))
    {
      name += *name == ' ' ? strspn (name, " ") : 0;
      if (g_ascii_strncasecmp (name, key, length) == 0 &&
          name[length + strspn (name + length, " ")] == '\0')
        return node;
    }

  return NULL;
}

/* The reader stays where it failed. */
static gboolean
leave_if (gboolean is_read, CaveReader *reader, gsize mark)
{
  if (is_read)
    cave_reader_leave (reader, mark);

  return is_read;
}

gboolean
cave_tiled_get_integer (CaveReader *reader, JsonObject *object, const char *key, int min, int max,
                        int *value)
{
  JsonNode *node = cave_tiled_member (object, key);
  gsize mark = cave_reader_enter_key (reader, key);

  return leave_if ((node == NULL && *value >= min) ||
                     cave_reader_integer (reader, node, min, max, value),
                   reader, mark);
}

gboolean
cave_tiled_get_pixels (CaveReader *reader, JsonObject *object, const char *key, double *value)
{
  JsonNode *node = cave_tiled_member (object, key);
  gsize mark = cave_reader_enter_key (reader, key);

  return leave_if (node == NULL ||
                     cave_reader_number (reader, node, -FURTHEST_PIXEL, FURTHEST_PIXEL, value),
                   reader, mark);
}

gboolean
cave_tiled_get_choice (CaveReader *reader, JsonObject *object, const char *key,
                       const char *const *choices, int *value)
{
  JsonNode *node = cave_tiled_member (object, key);
  gsize mark = cave_reader_enter_key (reader, key);

  return leave_if (node == NULL || g_strcmp0 (cave_tiled_text_of (node), "") == 0 ||
                     cave_reader_choice (reader, node, choices, value),
                   reader, mark);
}

gboolean
cave_tiled_get_text (CaveReader *reader, JsonObject *object, const char *key, const char **value)
{
  JsonNode *node = cave_tiled_member (object, key);
  gsize mark = cave_reader_enter_key (reader, key);
  const char *text = node != NULL ? cave_reader_text (reader, node, LONGEST_TEXT) : "";

  if (text != NULL && *text != '\0')
    *value = text;

  return leave_if (text != NULL, reader, mark);
}

gboolean
cave_tiled_get_class (CaveReader *reader, JsonObject *object, const char **value)
{
  return cave_tiled_get_text (reader, object, "class", value) &&
         cave_tiled_get_text (reader, object, "type", value);
}

gboolean
cave_tiled_read_gid (CaveReader *reader, JsonNode *node, guint32 *gid)
{
  double number;

  if (!cave_reader_number (reader, node, 0, G_MAXUINT32, &number))
    return FALSE;

  *gid = (guint32) number & CAVE_TILED_GID_MASK;
  return (guint32) number == number || cave_reader_fail (reader, _ ("this is not a tile’s number"));
}

gboolean
cave_tiled_foreach (CaveReader *reader, JsonObject *object, const char *key, guint most,
                    CaveTiledVisit visit, gpointer data)
{
  JsonNode *node = cave_tiled_member (object, key);
  JsonArray *array;
  gsize outside;

  if (node == NULL)
    return TRUE;

  outside = cave_reader_enter_key (reader, key);
  array = cave_reader_array (reader, node, 0, most);

  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    {
      gsize mark = cave_reader_enter_index (reader, i);
      JsonObject *item = cave_reader_object (reader, json_array_get_element (array, i));

      if (!leave_if (item != NULL && visit (reader, item, data), reader, mark))
        return FALSE;
    }

  return leave_if (array != NULL, reader, outside);
}
