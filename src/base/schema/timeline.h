/* A timeline is a GArray of structs of ints, in order of their first member, which is a tick. As
 * JSON it is a "count" and a string for each field; docs/format.md tells how those are packed. As
 * in columns.h, a field that always has its default is left out. */
#pragma once

#include "base/schema/schema.h"

GArray *cave_timeline_new (gsize row_size);

/* How many of its rows are at this tick or before. */
guint cave_timeline_count_to (const GArray *self, int tick);

/* Drops the rows after this tick. */
void cave_timeline_cut (GArray *self, int tick);

void cave_timeline_write (CaveWriter *writer, const char *key, const CaveSchema *schema,
                          const GArray *self);

/* Reads the member `key` of `parent`, which has from `count.low` to `count.high` rows. */
GArray *cave_timeline_read (CaveReader *reader, JsonObject *parent, const char *key,
                            const CaveSchema *schema, CaveSpan count);
