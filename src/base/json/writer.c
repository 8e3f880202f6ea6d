#include "base/json/writer.h"

#include <json-glib/json-glib.h>

#include "base/files/file.h"
#include "base/text.h"

CaveWriter
cave_writer_new (void)
{
  return (CaveWriter){ .text = g_string_new (NULL), .empty = TRUE };
}

GBytes *
cave_writer_finish (CaveWriter *self)
{
  g_assert (self->depth == 0);

  g_string_append_c (self->text, '\n');
  return g_string_free_to_bytes (g_steal_pointer (&self->text));
}

gboolean
cave_writer_save (CaveWriter *self, const char *path, CaveLimits limits, const CaveFileKind *kind,
                  GError **error)
{
  g_autoptr (GBytes) bytes = cave_writer_finish (self);
  g_autoptr (GBytes) scanned = cave_json_scan (bytes, limits, error);

  if (scanned == NULL)
    {
      cave_file_name_error (error, path);
      return FALSE;
    }

  return kind != NULL ? cave_file_save (path, bytes, kind, error)
                      : cave_file_write (path, bytes, error);
}

static void
append_gap (CaveWriter *self, int indent)
{
  if (self->line_depth > 0)
    {
      g_string_append_c (self->text, ' ');
      return;
    }

  g_string_append_c (self->text, '\n');
  for (int i = 0; i < indent; i++)
    g_string_append (self->text, "  ");
}

static void
begin_member (CaveWriter *self, const char *key)
{
  if (!self->empty)
    g_string_append_c (self->text, ',');
  if (self->depth > 0)
    append_gap (self, self->depth);

  if (key != NULL)
    {
      cave_json_append_quoted (self->text, key);
      g_string_append (self->text, ": ");
    }

  self->empty = FALSE;
}

static void
begin_container (CaveWriter *self, const char *key, CaveLayout layout, char opener)
{
  begin_member (self, key);
  g_string_append_c (self->text, opener);
  self->depth++;
  self->empty = TRUE;

  if (layout == CAVE_LAYOUT_LINE && self->line_depth == 0)
    self->line_depth = self->depth;
}

static void
end_container (CaveWriter *self, char closer)
{
  if (!self->empty)
    append_gap (self, self->depth - 1);
  g_string_append_c (self->text, closer);

  if (self->line_depth == self->depth)
    self->line_depth = 0;
  self->depth--;
  self->empty = FALSE;
}

void
cave_writer_begin_object (CaveWriter *self, const char *key, CaveLayout layout)
{
  begin_container (self, key, layout, '{');
}

void
cave_writer_end_object (CaveWriter *self)
{
  end_container (self, '}');
}

void
cave_writer_begin_array (CaveWriter *self, const char *key, CaveLayout layout)
{
  begin_container (self, key, layout, '[');
}

void
cave_writer_end_array (CaveWriter *self)
{
  end_container (self, ']');
}

void
cave_writer_flag (CaveWriter *self, const char *key, gboolean value)
{
  begin_member (self, key);
  g_string_append (self->text, value ? "true" : "false");
}

void
cave_writer_number (CaveWriter *self, const char *key, double value)
{
  begin_member (self, key);
  g_string_append (self->text, cave_format_number (value).text);
}

void
cave_writer_seed (CaveWriter *self, const char *key, guint64 value)
{
  begin_member (self, key);
  g_string_append_printf (self->text, "\"%" G_GUINT64_FORMAT "\"", value);
}

void
cave_writer_text (CaveWriter *self, const char *key, const char *value)
{
  begin_member (self, key);
  if (value != NULL)
    cave_json_append_quoted (self->text, value);
  else
    g_string_append (self->text, "null");
}

void
cave_writer_json (CaveWriter *self, const char *key, CaveJsonText value)
{
  begin_member (self, key);
  cave_json_append_tidy (self->text, value);
}

static void
write_members (CaveWriter *self, JsonObject *object)
{
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &key, &node))
    cave_writer_node (self, key, node);
}

void
cave_writer_node (CaveWriter *self, const char *key, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (type == JSON_TYPE_OBJECT)
    {
      cave_writer_begin_object (self, key, CAVE_LAYOUT_LINE);
      write_members (self, json_node_get_object (node));
      cave_writer_end_object (self);
    }
  else if (type == JSON_TYPE_ARRAY)
    {
      JsonArray *array = json_node_get_array (node);

      cave_writer_begin_array (self, key, CAVE_LAYOUT_LINE);
      for (guint i = 0; i < json_array_get_length (array); i++)
        cave_writer_node (self, NULL, json_array_get_element (array, i));
      cave_writer_end_array (self);
    }
  else if (type == G_TYPE_INT64)
    {
      begin_member (self, key);
      g_string_append_printf (self->text, "%" G_GINT64_FORMAT, json_node_get_int (node));
    }
  else if (type == G_TYPE_DOUBLE)
    cave_writer_number (self, key, json_node_get_double (node));
  else if (type == G_TYPE_BOOLEAN)
    cave_writer_flag (self, key, json_node_get_boolean (node));
  else
    cave_writer_text (self, key, type == G_TYPE_STRING ? json_node_get_string (node) : NULL);
}
