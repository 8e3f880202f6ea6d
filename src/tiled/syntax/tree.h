/* The limits on a map, and checked reading of its tree. */
#pragma once

#include "base/json/reader.h"
#include "tiled/syntax/node.h"

#define CAVE_TILED_MOST_BYTES ((gsize) 128 << 20)
#define CAVE_TILED_MOST_PARTS 1000000
#define CAVE_TILED_LIMITS ((CaveLimits){ CAVE_TILED_MOST_BYTES, 4000000, 32 })

/* What a map has used of the limits, which it shares with its tilesets and templates. */
typedef struct
{
  gsize bytes, values;
  gsize parts; /* Keys and containers, each of which costs many times what a number does. */
} CaveTiledCost;

gboolean cave_tiled_spend (CaveTiledCost *spent, CaveTiledCost more, GError **error);

/* As cave_json_scan (), and pays for it. */
GBytes *cave_tiled_scan_json (GBytes *bytes, CaveLimits limits, CaveTiledCost *spent,
                              GError **error);

/* Fails for any other node, and for NULL. */
gboolean cave_tiled_check_object (CaveReader *reader, const CaveNode *node);

/* Each leaves `value` as it is if the key is absent, or its text is empty; but an integer that
 * starts below `min` must be given. Text lasts as long as `object`. */
gboolean cave_tiled_get_integer (CaveReader *reader, const CaveNode *object, const char *key,
                                 int min, int max, int *value);
gboolean cave_tiled_get_pixels (CaveReader *reader, const CaveNode *object, const char *key,
                                double *value);
gboolean cave_tiled_get_choice (CaveReader *reader, const CaveNode *object, const char *key,
                                const char *const *choices, int *value);
gboolean cave_tiled_get_text (CaveReader *reader, const CaveNode *object, const char *key,
                              const char **value);
/* By either of its keys. */
gboolean cave_tiled_get_class (CaveReader *reader, const CaveNode *object, const char **value);

/* A tile's number, with its flips. */
gboolean cave_tiled_read_gid (CaveReader *reader, const CaveNode *node, guint32 *gid);
#define CAVE_TILED_GID_MASK 0x0fffffffU

typedef gboolean (*CaveTiledVisit) (CaveReader *reader, const CaveNode *item, gpointer data);

/* Visits each object of a list, which may be absent, until one fails. */
gboolean cave_tiled_foreach (CaveReader *reader, const CaveNode *object, const char *key,
                             guint most, CaveTiledVisit visit, gpointer data);

/* The same for each member of an object, whatever its kind. */
gboolean cave_tiled_foreach_member (CaveReader *reader, const CaveNode *object, const char *key,
                                    guint most, CaveTiledVisit visit, gpointer data);

/* Whether the member is there, and is an object. */
gboolean cave_tiled_has_object (const CaveNode *object, const char *key);
