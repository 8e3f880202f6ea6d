#include "base/json/reader.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
#include <math.h>

#include "base/files/file.h"
#include "base/text.h"

JsonNode *
cave_json_member (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);
  JsonObjectIter iter;
  const char *name;

  if (node != NULL)
    return node;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, &node))
    {
      g_autofree char *folded = cave_is_plain_name (name) ? NULL : cave_fold_name (name);

      if (folded != NULL && g_str_equal (folded, key))
        return node;
    }

  return NULL;
}

CaveReader
cave_reader_new (GPtrArray *warnings, GError **error)
{
  return (CaveReader){
    g_string_new ("$"), warnings, error, cave_pieces_new (), g_hash_table_new (NULL, NULL),
    CAVE_NO_VERSION
  };
}

void
cave_reader_clear (CaveReader *self)
{
  g_string_free (self->path, TRUE);
  cave_pieces_free (self->pieces);
  g_hash_table_unref (self->names);
}

JsonNode *
cave_reader_open (CaveReader *self, GBytes *bytes, CaveLimits limits)
{
  g_autoptr (GBytes) scanned = cave_json_scan (bytes, limits, self->error);

  return scanned != NULL ? cave_pieces_add (self->pieces, scanned, self->path->len) : NULL;
}

JsonNode *
cave_reader_load (CaveReader *self, const char *path, CaveLimits limits)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, limits.bytes, self->error);
  JsonNode *root = bytes != NULL ? cave_reader_open (self, bytes, limits) : NULL;

  if (bytes != NULL && root == NULL)
    cave_file_name_error (self->error, path);

  return root;
}

gsize
cave_reader_enter_key (CaveReader *self, const char *key)
{
  gsize mark = self->path->len;

  g_string_append_c (self->path, '.');
  g_string_append (self->path, key);
  return mark;
}

gsize
cave_reader_enter_index (CaveReader *self, guint index)
{
  gsize mark = self->path->len;

  g_string_append_printf (self->path, "[%u]", index);
  return mark;
}

void
cave_reader_leave (CaveReader *self, gsize mark)
{
  g_string_truncate (self->path, mark);
  cave_pieces_close_after (self->pieces, mark);
}

gboolean
cave_reader_fail (CaveReader *self, const char *format, ...)
{
  g_autofree char *cause = NULL;
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* It may quote a name. */
  line = cave_flatten (cause);
  g_set_error (self->error, CAVE_ERROR, CAVE_ERROR_INVALID, "%s: %s", self->path->str, line);
  return FALSE;
}

gboolean
cave_reader_wants_warnings (const CaveReader *self)
{
  return self->warnings != NULL && self->warnings->len <= CAVE_MOST_WARNINGS;
}

void
cave_reader_take_warning (CaveReader *self, char *warning)
{
  g_autofree char *taken = warning;

  if (cave_reader_wants_warnings (self))
    g_ptr_array_add (self->warnings,
                     self->warnings->len < CAVE_MOST_WARNINGS
                       ? g_steal_pointer (&taken)
                       : g_strdup (_ ("There are more warnings than can be shown")));
}

void
cave_reader_warn (CaveReader *self, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  if (!cave_reader_wants_warnings (self))
    return;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  cave_reader_take_warning (self, g_strconcat (self->path->str, ": ", cause, NULL));
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

static char *
describe (JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    return g_strdup (_ ("an object"));
  if (JSON_NODE_HOLDS_ARRAY (node))
    return g_strdup (_ ("a list"));
  if (holds (node, G_TYPE_DOUBLE))
    return g_strdup (cave_format_number (json_node_get_double (node)).text);
  if (holds (node, G_TYPE_STRING))
    {
      g_autofree char *excerpt = cave_excerpt (json_node_get_string (node));

      return g_strdup_printf (_ ("“%s”"), excerpt);
    }

  return json_to_string (node, FALSE);
}

static gboolean
expected (CaveReader *self, JsonNode *node, const char *what)
{
  g_autofree char *found = NULL;

  if (node == NULL)
    return cave_reader_fail (self, _ ("this is missing; expected %s"), what);

  found = describe (node);
  return cave_reader_fail (self, _ ("expected %s, but found %s"), what, found);
}

JsonObject *
cave_reader_header (CaveReader *self, JsonNode *root, const char *format, int newest)
{
  JsonObject *object = cave_reader_object (self, root);
  const char *const formats[] = { format, NULL };
  int which, version = 0;
  gsize mark;

  if (object == NULL)
    return NULL;

  mark = cave_reader_enter_key (self, "format");
  if (!cave_reader_choice (self, cave_json_member (object, "format"), formats, &which))
    return NULL;
  cave_reader_leave (self, mark);

  cave_reader_enter_key (self, "version");
  if (!cave_reader_integer (self, cave_json_member (object, "version"), 1, G_MAXINT, &version))
    return NULL;
  if (version > newest)
    {
      g_set_error (self->error, CAVE_ERROR, CAVE_ERROR_NEWER,
                   _ ("%s: version %d is from a newer Cave Aged; this one reads up to version %d"),
                   self->path->str, version, newest);
      return NULL;
    }
  cave_reader_leave (self, mark);

  self->version = version;
  return object;
}

JsonObject *
cave_reader_object (CaveReader *self, JsonNode *node)
{
  if (node != NULL && JSON_NODE_HOLDS_OBJECT (node))
    return json_node_get_object (cave_pieces_open_container (self->pieces, node, self->path->len));

  expected (self, node, _ ("an object"));
  return NULL;
}

JsonArray *
cave_reader_array (CaveReader *self, JsonNode *node, guint least, guint most)
{
  const CaveJsonMember *unread = cave_pieces_find (self->pieces, node);
  guint length;

  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node))
    {
      expected (self, node, _ ("a list"));
      return NULL;
    }

  length = unread != NULL ? unread->length : json_array_get_length (json_node_get_array (node));
  if (length > most)
    cave_reader_fail (self, _ ("this list is %u long, over the limit of %u"), length, most);
  else if (length < least)
    cave_reader_fail (self, _ ("this list is %u long, and must be at least %u"), length, least);
  else
    return json_node_get_array (cave_pieces_open_container (self->pieces, node, self->path->len));

  return NULL;
}

const char *
cave_reader_text (CaveReader *self, JsonNode *node, guint longest)
{
  const char *text = holds (node, G_TYPE_STRING)
                       ? cave_pieces_open_string (self->pieces, node, self->path->len)
                       : NULL;

  if (text == NULL)
    expected (self, node, _ ("text in double quotes"));
  else if (strlen (text) > longest && g_utf8_strlen (text, -1) > longest)
    cave_reader_fail (self, _ ("this text is over the limit of %u characters"), longest);
  else
    return text;

  return NULL;
}

char *
cave_reader_id (CaveReader *self, JsonNode *node)
{
  const char *text = cave_reader_text (self, node, CAVE_LONGEST_NAME);
  g_autofree char *folded = text != NULL ? cave_fold_name (text) : NULL;

  if (folded != NULL && *folded == '\0')
    {
      expected (self, node, _ ("a name"));
      return NULL;
    }

  return g_steal_pointer (&folded);
}

const char *
cave_reader_name (CaveReader *self, JsonNode *node)
{
  g_autofree char *folded = cave_reader_id (self, node);
  const char *text;

  if (folded == NULL)
    return NULL;

  if (g_hash_table_size (self->names) > CAVE_MOST_NAMES)
    {
      cave_reader_fail (self, _ ("the file is over the limit of %d different names"),
                        CAVE_MOST_NAMES);
      return NULL;
    }

  text = g_intern_string (folded);
  g_hash_table_add (self->names, (gpointer) text);
  return text;
}

/* The index of the choice that a text node spells, or −1. */
static int
find_choice (JsonNode *node, const char *const *choices)
{
  g_autofree char *folded = NULL;

  if (!holds (node, G_TYPE_STRING))
    return -1;

  folded = cave_fold_name (json_node_get_string (node));
  for (int i = 0; choices[i] != NULL; i++)
    if (g_str_equal (folded, choices[i]))
      return i;

  return -1;
}

gboolean
cave_reader_flag (CaveReader *self, JsonNode *node, gboolean *value)
{
  static const char *const spellings[] = { "false", "true", NULL };
  int found =
    holds (node, G_TYPE_BOOLEAN) ? json_node_get_boolean (node) : find_choice (node, spellings);

  if (found < 0)
    return expected (self, node, _ ("true or false"));

  *value = found != 0;
  return TRUE;
}

static gboolean
get_number (JsonNode *node, double *value)
{
  if (holds (node, G_TYPE_STRING))
    return cave_parse_number (json_node_get_string (node), value);
  if (!holds (node, G_TYPE_INT64) && !holds (node, G_TYPE_DOUBLE))
    return FALSE;

  *value = json_node_get_double (node);
  return TRUE;
}

gboolean
cave_reader_number (CaveReader *self, JsonNode *node, double min, double max, double *value)
{
  g_autofree char *what = NULL;

  if (get_number (node, value) && *value >= min && *value <= max)
    return TRUE;

  what = g_strdup_printf (_ ("a number from %s to %s"), cave_format_number (min).text,
                          cave_format_number (max).text);
  return expected (self, node, what);
}

gboolean
cave_reader_integer (CaveReader *self, JsonNode *node, int min, int max, int *value)
{
  g_autofree char *what = NULL;
  double number;

  if (get_number (node, &number) && number >= min && number <= max && number == floor (number))
    {
      *value = (int) number;
      return TRUE;
    }

  what = g_strdup_printf (_ ("a whole number from %d to %d"), min, max);
  return expected (self, node, what);
}

gboolean
cave_reader_seed (CaveReader *self, JsonNode *node, guint64 *value)
{
  double number;

  if (holds (node, G_TYPE_STRING) && cave_parse_seed (json_node_get_string (node), value))
    return TRUE;

  if (holds (node, G_TYPE_INT64) && json_node_get_int (node) >= 0)
    *value = (guint64) json_node_get_int (node);
  /* From 2⁵³ on, a number with a point may have lost digits. */
  else if (get_number (node, &number) && number >= 0 && number < 0x1p53 && number == floor (number))
    *value = (guint64) number;
  else
    return expected (self, node, _ ("a seed from 0 to 18446744073709551615"));

  return TRUE;
}

gboolean
cave_reader_choice (CaveReader *self, JsonNode *node, const char *const *choices, int *index)
{
  g_autofree char *list = NULL;
  g_autofree char *what = NULL;
  int found = find_choice (node, choices);

  if (found >= 0)
    {
      *index = found;
      return TRUE;
    }

  list = g_strjoinv (", ", (char **) choices);
  what = g_strdup_printf (choices[1] != NULL ? _ ("one of %s") : _ ("“%s”"), list);
  return expected (self, node, what);
}
