/* Either of Tiled's forms as the tree of its JSON form, and checked reading of that tree. */
#pragma once

#include <json-glib/json-glib.h>

#include "base/json-reader.h"

#define CAVE_TILED_MOST_PARTS 1000000
#define CAVE_TILED_LIMITS ((CaveLimits){ (gsize) 128 << 20, 4000000, 32 })

/* What a map has used of the limits, which it shares with its tilesets and templates. */
typedef struct
{
  gsize bytes, values;
  gsize parts; /* Keys and containers, each of which costs many times what a number does. */
} CaveTiledCost;

gboolean cave_tiled_spend (CaveTiledCost *spent, CaveTiledCost more, GError **error);

/* As cave_reader_open (). */
JsonNode *cave_tiled_open_json (CaveReader *reader, GBytes *bytes, CaveTiledCost *spent);

/* As cave_json_member (), but cheap when the key is absent, as most of Tiled's are. */
JsonNode *cave_tiled_member (JsonObject *object, const char *key);

/* Each leaves `value` as it is if the key is absent, or its text is empty; but an integer that
 * starts below `min` must be given. Text lasts as long as `object`. */
gboolean cave_tiled_get_integer (CaveReader *reader, JsonObject *object, const char *key, int min,
                                 int max, int *value);
gboolean cave_tiled_get_pixels (CaveReader *reader, JsonObject *object, const char *key,
                                double *value);
gboolean cave_tiled_get_choice (CaveReader *reader, JsonObject *object, const char *key,
                                const char *const *choices, int *value);
gboolean cave_tiled_get_text (CaveReader *reader, JsonObject *object, const char *key,
                              const char **value);
/* By either of its keys. */
gboolean cave_tiled_get_class (CaveReader *reader, JsonObject *object, const char **value);

/* A tile's number, without its flips. */
gboolean cave_tiled_read_gid (CaveReader *reader, JsonNode *node, guint32 *gid);
#define CAVE_TILED_GID_MASK 0x0fffffff

typedef gboolean (*CaveTiledVisit) (CaveReader *reader, JsonObject *item, gpointer data);

/* Visits each object of a list, which may be absent, until one fails. */
gboolean cave_tiled_foreach (CaveReader *reader, JsonObject *object, const char *key, guint most,
                             CaveTiledVisit visit, gpointer data);

/* Each is NULL if the node is no string. The second cuts a very long one short, if a reader gave
 * it. */
const char *cave_tiled_read_text (CaveReader *reader, JsonNode *node);

static inline const char *
cave_tiled_text_of (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
           ? json_node_get_string (node)
           : NULL;
}
