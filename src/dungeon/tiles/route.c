#include "dungeon/tiles/route.h"

#include <json-glib/json-glib.h>

#include "base/hash.h"
#include "base/schema/schema-export.h"

CaveRoute *
cave_route_new (const CaveCell *stops, int count)
{
  CaveRoute *self = g_malloc (sizeof *self + (gsize) count * sizeof *stops);

  self->count = count;

  for (int i = 0; i < count; i++)
    self->stops[i] = stops[i];

  return self;
}

static gpointer
read_route (CaveReader *reader, JsonNode *node)
{
  JsonArray *array = cave_reader_array (reader, node, 0, CAVE_LONGEST_ROUTE);
  CaveCell stops[CAVE_LONGEST_ROUTE];
  guint count = 0;

  if (array == NULL)
    return NULL;

  for (; count < json_array_get_length (array); count++)
    {
      gsize mark = cave_reader_enter_index (reader, count);
      JsonArray *pair = cave_reader_array (reader, json_array_get_element (array, count), 2, 2);

      if (pair == NULL ||
          !cave_reader_integer (reader, json_array_get_element (pair, 0), 0, CAVE_LONGEST_SIDE - 1,
                                &stops[count].x) ||
          !cave_reader_integer (reader, json_array_get_element (pair, 1), 0, CAVE_LONGEST_SIDE - 1,
                                &stops[count].y))
        return NULL;

      cave_reader_leave (reader, mark);
    }

  return cave_route_new (stops, (int) count);
}

static void
write_route (CaveWriter *writer, const char *key, gconstpointer value)
{
  const CaveRoute *route = value;

  cave_writer_begin_array (writer, key, CAVE_LAYOUT_LINE);

  for (int i = 0; i < route->count; i++)
    {
      cave_writer_begin_array (writer, NULL, CAVE_LAYOUT_LINE);
      cave_writer_number (writer, NULL, route->stops[i].x);
      cave_writer_number (writer, NULL, route->stops[i].y);
      cave_writer_end_array (writer);
    }

  cave_writer_end_array (writer);
}

static gpointer
copy_route (gconstpointer value)
{
  const CaveRoute *route = value;

  return cave_route_new (route->stops, route->count);
}

static guint64
hash_route (guint64 hash, gconstpointer value)
{
  const CaveRoute *route = value;

  for (int i = 0; i < route->count; i++)
    hash = cave_hash_add (cave_hash_add (hash, (guint64) route->stops[i].x),
                          (guint64) route->stops[i].y);

  return hash;
}

static void
describe_route (CaveWriter *writer)
{
  cave_describe_array (writer, 0, CAVE_LONGEST_ROUTE);
  cave_writer_begin_object (writer, "items", CAVE_LAYOUT_LINE);
  cave_describe_array (writer, 2, 2);
  cave_writer_begin_object (writer, "items", CAVE_LAYOUT_LINE);
  cave_describe_integer (writer, 0, CAVE_LONGEST_SIDE - 1);
  cave_writer_end_object (writer);
  cave_writer_end_object (writer);
}

const CaveCodec cave_route_codec = { read_route, write_route, copy_route,
                                     hash_route, g_free,      describe_route };
