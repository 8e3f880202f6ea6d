#include "tiled/syntax/tree.h"

#include <glib/gi18n.h>

#include "base/files/file.h"
#include "base/text.h"

#define LONGEST_TEXT 4096
#define FURTHEST_PIXEL 1e8

gboolean
cave_tiled_spend (CaveTiledCost *spent, CaveTiledCost more, GError **error)
{
  CaveLimits limits = CAVE_TILED_LIMITS;

  spent->bytes += more.bytes;
  spent->values += more.values;
  spent->parts += more.parts;

  if (!cave_file_check_size (spent->bytes, limits.bytes, error))
    return FALSE;

  if (spent->values > limits.values)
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

GBytes *
cave_tiled_scan_json (GBytes *bytes, CaveLimits limits, CaveTiledCost *spent, GError **error)
{
  g_autoptr (GBytes) scanned = NULL;

  if (!cave_tiled_spend (spent, (CaveTiledCost){ .bytes = g_bytes_get_size (bytes) }, error))
    return NULL;

  scanned = cave_json_scan (bytes, limits, error);
  if (scanned == NULL || !cave_tiled_spend (spent, measure (cave_json_text_of (scanned)), error))
    return NULL;

  return g_steal_pointer (&scanned);
}

gboolean
cave_tiled_check_object (CaveReader *reader, const CaveNode *node)
{
  g_autoptr (JsonNode) other = NULL;

  if (node != NULL && node->kind == CAVE_NODE_OBJECT)
    return TRUE;

  other = cave_node_to_json (node);
  return cave_reader_object (reader, other) != NULL;
}

gboolean
cave_tiled_has_object (const CaveNode *object, const char *key)
{
  const CaveNode *node = cave_node_member (object, key);

  return node != NULL && node->kind == CAVE_NODE_OBJECT;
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
cave_tiled_get_integer (CaveReader *reader, const CaveNode *object, const char *key, int min,
                        int max, int *value)
{
  g_autoptr (JsonNode) node = cave_node_to_json (cave_node_member (object, key));
  gsize mark = cave_reader_enter_key (reader, key);

  return leave_if ((node == NULL && *value >= min) ||
                     cave_reader_integer (reader, node, min, max, value),
                   reader, mark);
}

gboolean
cave_tiled_get_pixels (CaveReader *reader, const CaveNode *object, const char *key, double *value)
{
  g_autoptr (JsonNode) node = cave_node_to_json (cave_node_member (object, key));
  gsize mark = cave_reader_enter_key (reader, key);

  return leave_if (node == NULL ||
                     cave_reader_number (reader, node, -FURTHEST_PIXEL, FURTHEST_PIXEL, value),
                   reader, mark);
}

gboolean
cave_tiled_get_choice (CaveReader *reader, const CaveNode *object, const char *key,
                       const char *const *choices, int *value)
{
  g_autoptr (JsonNode) node = cave_node_to_json (cave_node_member (object, key));
  gsize mark = cave_reader_enter_key (reader, key);

  return leave_if (node == NULL ||
                     g_strcmp0 (cave_node_text (cave_node_member (object, key)), "") == 0 ||
                     cave_reader_choice (reader, node, choices, value),
                   reader, mark);
}

gboolean
cave_tiled_get_text (CaveReader *reader, const CaveNode *object, const char *key,
                     const char **value)
{
  g_autoptr (JsonNode) node = cave_node_to_json (cave_node_member (object, key));
  gsize mark = cave_reader_enter_key (reader, key);
  const char *text = node != NULL ? cave_reader_text (reader, node, LONGEST_TEXT) : "";

  if (text != NULL && *text != '\0')
    *value = cave_node_member (object, key)->text;

  return leave_if (text != NULL, reader, mark);
}

gboolean
cave_tiled_get_class (CaveReader *reader, const CaveNode *object, const char **value)
{
  return cave_tiled_get_text (reader, object, "class", value) &&
         cave_tiled_get_text (reader, object, "type", value);
}

gboolean
cave_tiled_read_gid (CaveReader *reader, const CaveNode *node, guint32 *gid)
{
  g_autoptr (JsonNode) value = cave_node_to_json (node);
  double number;

  if (!cave_reader_number (reader, value, 0, G_MAXUINT32, &number))
    return FALSE;

  *gid = (guint32) number;
  return (guint32) number == number || cave_reader_fail (reader, _ ("this is not a tile’s number"));
}

static gboolean
visit_members (CaveReader *reader, const CaveNode *node, guint most, CaveTiledVisit visit,
               gpointer data)
{
  guint index = 0;

  if (node->length > most)
    return cave_reader_fail (reader, _ ("this list is %u long, over the limit of %u"), node->length,
                             most);

  for (const CaveNode *member = node->first; member != NULL; member = member->next)
    {
      g_autofree char *key = member->key != NULL ? cave_excerpt (member->key) : NULL;
      gsize mark = key != NULL ? cave_reader_enter_key (reader, key)
                               : cave_reader_enter_index (reader, index++);

      if ((key == NULL && !cave_tiled_check_object (reader, member)) ||
          !leave_if (visit (reader, member, data), reader, mark))
        return FALSE;
    }

  return TRUE;
}

gboolean
cave_tiled_foreach (CaveReader *reader, const CaveNode *object, const char *key, guint most,
                    CaveTiledVisit visit, gpointer data)
{
  const CaveNode *node = cave_node_member (object, key);
  g_autoptr (JsonNode) other = NULL;
  gsize mark;

  if (node == NULL)
    return TRUE;

  mark = cave_reader_enter_key (reader, key);
  if (node->kind == CAVE_NODE_LIST)
    return leave_if (visit_members (reader, node, most, visit, data), reader, mark);

  other = cave_node_to_json (node);
  return cave_reader_array (reader, other, 0, most) != NULL;
}

gboolean
cave_tiled_foreach_member (CaveReader *reader, const CaveNode *object, const char *key, guint most,
                           CaveTiledVisit visit, gpointer data)
{
  const CaveNode *node = cave_node_member (object, key);
  gsize mark = cave_reader_enter_key (reader, key);

  return leave_if (node == NULL || (cave_tiled_check_object (reader, node) &&
                                    visit_members (reader, node, most, visit, data)),
                   reader, mark);
}
