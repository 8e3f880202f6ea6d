/* A list of names: a definition's tags, what a combo needs, or the items that a run starts with. */
#pragma once

#include "base/schema/schema.h"

#define CAVE_LONGEST_NAME_LIST 8
#define CAVE_MANY_NAMES 100

typedef struct
{
  int count;
  const char *at[CAVE_MANY_NAMES]; /* Folded and interned. */
} CaveNames;

/* For up to CAVE_LONGEST_NAME_LIST, and up to CAVE_MANY_NAMES. */
extern const CaveCodec cave_names_codec, cave_many_names_codec;

/* A row in a definition's table of fields. */
#define CAVE_TAGS_FIELD(Struct)                                                                    \
  CAVE_FIELD (Struct, tags, "tags", CUSTOM), .codec = &cave_names_codec, .since = 2

/* `self` may be NULL; `name` is interned. */
static inline gboolean
cave_names_have (const CaveNames *self, const char *name)
{
  for (int i = 0; self != NULL && i < self->count; i++)
    if (self->at[i] == name)
      return TRUE;

  return FALSE;
}
