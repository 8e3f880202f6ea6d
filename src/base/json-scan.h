/* One pass over JSON text before json-glib sees it. That parser overflows its stack on deep
 * nesting, takes duplicate keys, cuts strings at a NUL, reads 010 as 8 and miscounts lines, and its
 * versions differ, so it is only ever given strict JSON within the limits. */
#pragma once

#include <glib.h>

typedef struct
{
  gsize bytes;
  guint values;
  int nesting;
  const struct _CaveSchema *schema; /* If set, a list that is too long for it is refused early. */
  gboolean has_wide_objects; /* If so, keys have no limit, and are compared a batch at a time. */
} CaveLimits;

#define CAVE_MOST_VALUES 1000000
#define CAVE_DOCUMENT_LIMITS ((CaveLimits){ (gsize) 32 << 20, CAVE_MOST_VALUES, 32 })
/* A save holds a dungeon and a floor, a little further in. */
#define CAVE_SAVE_LIMITS ((CaveLimits){ (gsize) 128 << 20, 4 * CAVE_MOST_VALUES, 34 })
#define CAVE_MOST_KEYS 256

static inline CaveLimits
cave_limits_for (CaveLimits limits, const struct _CaveSchema *schema)
{
  limits.schema = schema;
  return limits;
}

/* Checks a document, and returns it as UTF-8 without a byte-order mark, for json-text.h. That is no
 * copy, unless it was UTF-16. An error gives the line and column. */
GBytes *cave_json_scan (GBytes *bytes, CaveLimits limits, GError **error);
