#include "dungeon/definitions/name-list.h"

#include <json-glib/json-glib.h>

#include "base/hash.h"
#include "base/schema/schema-export.h"

static gpointer
copy_names (gconstpointer value)
{
  return g_memdup2 (value, sizeof (CaveNames));
}

static gpointer
read_up_to (CaveReader *reader, JsonNode *node, guint most)
{
  JsonArray *array = cave_reader_array (reader, node, 0, most);
  CaveNames names = { 0 };

  if (array == NULL)
    return NULL;

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      gsize mark = cave_reader_enter_index (reader, i);
      const char *name = cave_reader_name (reader, json_array_get_element (array, i));

      if (name == NULL)
        return NULL;

      names.at[names.count++] = name;
      cave_reader_leave (reader, mark);
    }

  return copy_names (&names);
}

static gpointer
read_names (CaveReader *reader, JsonNode *node)
{
  return read_up_to (reader, node, CAVE_LONGEST_NAME_LIST);
}

static gpointer
read_many_names (CaveReader *reader, JsonNode *node)
{
  return read_up_to (reader, node, CAVE_MANY_NAMES);
}

static void
write_names (CaveWriter *writer, const char *key, gconstpointer value)
{
  const CaveNames *names = value;

  cave_writer_begin_array (writer, key, CAVE_LAYOUT_LINE);
  for (int i = 0; i < names->count; i++)
    cave_writer_text (writer, NULL, names->at[i]);
  cave_writer_end_array (writer);
}

static guint64
hash_names (guint64 hash, gconstpointer value)
{
  const CaveNames *names = value;

  for (int i = 0; i < names->count; i++)
    hash = cave_hash_add_text (hash, names->at[i]);

  return hash;
}

static void
describe_up_to (CaveWriter *writer, guint most)
{
  cave_describe_array (writer, 0, most);
  cave_writer_begin_object (writer, "items", CAVE_LAYOUT_LINE);
  cave_writer_text (writer, "type", "string");
  cave_writer_end_object (writer);
}

static void
describe_names (CaveWriter *writer)
{
  describe_up_to (writer, CAVE_LONGEST_NAME_LIST);
}

static void
describe_many_names (CaveWriter *writer)
{
  describe_up_to (writer, CAVE_MANY_NAMES);
}

const CaveCodec cave_many_names_codec = { read_many_names, write_names, copy_names,
                                          hash_names,      g_free,      describe_many_names };
const CaveCodec cave_names_codec = { read_names, write_names, copy_names,
                                     hash_names, g_free,      describe_names };
