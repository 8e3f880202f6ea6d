/* An array of flat structs as JSON: a "count", and a column for each field. Numbers are packed into
 * one string with spaces between them; names are a list. A column of nothing but defaults is left
 * out, and a missing one reads as defaults, so files outlive new fields. */
#pragma once

#include "base/schema/schema.h"

void cave_columns_write (CaveWriter *writer, const char *key, const CaveSchema *schema,
                         gconstpointer rows, int count);

/* Reads the member `key` of `parent` into `rows`, which has room for `capacity`. */
gboolean cave_columns_read (CaveReader *reader, JsonObject *parent, const char *key,
                            const CaveSchema *schema, gpointer rows, int capacity, int *count);

guint64 cave_columns_hash (guint64 hash, const CaveSchema *schema, gconstpointer rows, int count);
