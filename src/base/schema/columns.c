#include "base/schema/columns.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/hash.h"
#include "base/schema/migration.h"
#include "base/schema/schema-json.h"
#include "base/text.h"

/* One field of every row. */
typedef struct
{
  const CaveField *field;
  gsize stride;
  int count;
} Column;

static CaveValue
get_cell (const Column *column, gconstpointer rows, int row)
{
  return cave_field_get (column->field, (const char *) rows + (gsize) row * column->stride);
}

static void
put_cell (const Column *column, gpointer rows, int row, CaveValue value)
{
  cave_field_put (column->field, (char *) rows + (gsize) row * column->stride, value);
}

static gboolean
is_worth_writing (const Column *column, gconstpointer rows)
{
  for (int row = 0; row < column->count; row++)
    if ((column->field->flags & CAVE_FIELD_REQUIRED) ||
        !cave_value_is_default (column->field, get_cell (column, rows, row)))
      return TRUE;

  return FALSE;
}

static void
write_names (CaveWriter *writer, const Column *column, gconstpointer rows)
{
  cave_writer_begin_array (writer, column->field->key, CAVE_LAYOUT_LINE);
  for (int row = 0; row < column->count; row++)
    cave_writer_text (writer, NULL, get_cell (column, rows, row).name);
  cave_writer_end_array (writer);
}

static void
write_numbers (CaveWriter *writer, const Column *column, gconstpointer rows)
{
  g_autoptr (GString) packed = g_string_new (NULL);

  for (int row = 0; row < column->count; row++)
    {
      CaveValue value = get_cell (column, rows, row);
      double number = column->field->type == CAVE_FIELD_NUMBER ? value.number : value.integer;

      if (row > 0)
        g_string_append_c (packed, ' ');
      g_string_append (packed, cave_format_number (number).text);
    }

  cave_writer_text (writer, column->field->key, packed->str);
}

void
cave_columns_write (CaveWriter *writer, const char *key, const CaveSchema *schema,
                    gconstpointer rows, int count)
{
  cave_writer_begin_object (writer, key, CAVE_LAYOUT_BLOCK);
  cave_writer_number (writer, "count", count);

  for (guint i = 0; i < schema->n_fields; i++)
    {
      Column column = { &schema->fields[i], schema->size, count };

      if (!is_worth_writing (&column, rows))
        continue;

      if (column.field->type == CAVE_FIELD_NAME)
        write_names (writer, &column, rows);
      else
        write_numbers (writer, &column, rows);
    }

  cave_writer_end_object (writer);
}

/* A NULL node stands for the default. */
static gboolean
read_cell (CaveReader *reader, const Column *column, gpointer rows, int row, JsonNode *node)
{
  CaveValue value = cave_value_default (column->field);

  if (node != NULL)
    {
      gsize mark = cave_reader_enter_index (reader, (guint) row);

      if (!cave_value_read (reader, column->field, node, &value))
        return FALSE;
      cave_reader_leave (reader, mark);
    }

  put_cell (column, rows, row, value);
  return TRUE;
}

static gboolean
read_names (CaveReader *reader, const Column *column, gpointer rows, JsonNode *node)
{
  JsonArray *names = cave_reader_array (reader, node, (guint) column->count, (guint) column->count);

  for (int row = 0; names != NULL && row < column->count; row++)
    {
      JsonNode *name = json_array_get_element (names, (guint) row);
      gboolean absent =
        JSON_NODE_HOLDS_NULL (name) && !(column->field->flags & CAVE_FIELD_REQUIRED);

      if (!read_cell (reader, column, rows, row, absent ? NULL : name))
        return FALSE;
    }

  return names != NULL;
}

static gboolean
read_numbers (CaveReader *reader, const Column *column, gpointer rows, JsonNode *node)
{
  const char *packed = cave_reader_text (reader, node, G_MAXINT);
  g_auto (GStrv) numbers = NULL;

  if (packed == NULL)
    return FALSE;

  numbers = g_strsplit (packed, " ", column->count + 1);
  if (g_strv_length (numbers) != (guint) column->count)
    return cave_reader_fail (reader, _ ("the count is %d, and this holds more or fewer numbers"),
                             column->count);

  for (int row = 0; row < column->count; row++)
    {
      g_autoptr (JsonNode) number = json_node_init_string (json_node_alloc (), numbers[row]);

      if (!read_cell (reader, column, rows, row, number))
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_column (CaveReader *reader, const Column *column, gpointer rows, JsonNode *node)
{
  if (node == NULL && (column->count == 0 || !(column->field->flags & CAVE_FIELD_REQUIRED)))
    {
      for (int row = 0; row < column->count; row++)
        read_cell (reader, column, rows, row, NULL);
      return TRUE;
    }

  return column->field->type == CAVE_FIELD_NAME ? read_names (reader, column, rows, node)
                                                : read_numbers (reader, column, rows, node);
}

gboolean
cave_columns_read (CaveReader *reader, JsonObject *parent, const char *key,
                   const CaveSchema *schema, gpointer rows, int capacity, int *count)
{
  gsize outer = cave_reader_enter_key (reader, key);
  JsonObject *object = cave_reader_object (reader, cave_json_member (parent, key));
  gsize inner = cave_reader_enter_key (reader, "count");

  if (object == NULL ||
      !cave_reader_integer (reader, cave_json_member (object, "count"), 0, capacity, count))
    return FALSE;

  for (guint i = 0; i < schema->n_fields; i++)
    {
      Column column = { &schema->fields[i], schema->size, *count };
      JsonNode *node = cave_field_is_newer (column.field, reader)
                         ? NULL
                         : cave_json_member (object, column.field->key);

      cave_reader_leave (reader, inner);
      cave_reader_enter_key (reader, column.field->key);
      if (!read_column (reader, &column, rows, node))
        return FALSE;
    }

  cave_reader_leave (reader, outer);
  return TRUE;
}

guint64
cave_columns_hash (guint64 hash, const CaveSchema *schema, gconstpointer rows, int count)
{
  for (gsize row = 0; row < (gsize) count; row++)
    hash = cave_fields_hash (cave_hash_add (hash, row), schema,
                             (const char *) rows + row * schema->size);

  return cave_hash_add (hash, (guint64) count);
}
