/* One pass over JSON text before json-glib sees it. That parser overflows its stack on deep
 * nesting, takes duplicate keys, cuts strings at a NUL, reads 010 as 8 and miscounts lines, and its
 * versions differ, so it is only ever given strict JSON within the limits. */
#pragma once

#include "base/files/safekeeping.h"

/* What is known of a value before it is read, so that a list that is too long is refused early.
 * All zeros if nothing is. */
typedef struct _CaveExpectation CaveExpectation;

struct _CaveExpectation
{
  const char *list_key;    /* NULL unless it is a list. */
  guint most, most_in_all; /* In this list; and in all that have such a limit, or 0. */
  /* Of a member of this object, or of the objects in this list. */
  CaveExpectation (*of_member) (gconstpointer data, const char *key);
  gconstpointer data;
};

typedef struct
{
  gsize bytes;
  guint values;
  int nesting;
  CaveExpectation root;
  gboolean has_wide_objects; /* If so, keys have no limit, and are compared a batch at a time. */
} CaveLimits;

#define CAVE_MOST_VALUES 1000000
#define CAVE_DOCUMENT_LIMITS ((CaveLimits){ (gsize) 32 << 20, CAVE_MOST_VALUES, 32 })
/* A save holds a dungeon and a floor, a little further in. */
#define CAVE_SAVE_LIMITS ((CaveLimits){ CAVE_LARGEST_FILE, 4 * CAVE_MOST_VALUES, 34 })
#define CAVE_MOST_KEYS 256

/* Checks a document, and returns what cave_text_decode () made of it, for text.h. An error gives
 * the line and column. */
GBytes *cave_json_scan (GBytes *bytes, CaveLimits limits, GError **error);
