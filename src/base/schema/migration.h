/* How a file of an older version opens. Whatever that version kept without using is renamed to
 * start with "x-", so it is neither lost nor given a meaning that its author never had in mind:
 *
 * - a key whose field came with a later version, which the field's `since` tells;
 * - a value that version 1 let pass although it did not fit, which a format's CaveMigration tells.
 *
 * This happens while each record is read, so there is no second pass, and no record is ever old. */
#pragma once

#include "base/schema/schema.h"

/* No version gives a meaning to a key that starts with this. */
#define CAVE_FOREIGN_PREFIX "x-"

/* A key that version 1 did not insist on. */
typedef struct
{
  const CaveSchema *schema; /* Or the family. */
  const char *key;
  /* Whether that held in this record, whose other fields have been read; NULL for always. */
  gboolean (*applies) (gconstpointer record);
  int n_choices; /* Of a choice that has gained more since: how many it had. Otherwise 0. */
} CaveLooseKey;

struct _CaveMigration
{
  const CaveLooseKey *keys;
  guint n_keys;
};

static inline gboolean
cave_loose_key_is_of (const CaveLooseKey *self, const CaveSchema *schema)
{
  return self->schema == schema || self->schema == schema->family;
}

static inline gboolean
cave_field_is_newer (const CaveField *field, const CaveReader *reader)
{
  return field->since > reader->version;
}

/* Those of the file that is being read; none, unless it is of version 1. */
CaveMigration cave_loose_keys (const CaveReader *reader);
/* NULL if the field, which is one of this schema's, is read strictly. */
const CaveLooseKey *cave_loose_key_find (const CaveReader *reader, const CaveSchema *schema,
                                         const CaveField *field);

/* Keeps a member of the record's object among its unknown keys, under the first of x-KEY, x-x-KEY…
 * that the object lacks. The warning starts with `cause`. */
void cave_set_aside (CaveReader *reader, CaveRecord *record, JsonObject *object, const char *key,
                     JsonNode *node, const char *cause);
