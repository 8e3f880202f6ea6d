/* A record as a file on the disk. Every error names the file. */
#pragma once

#include "base/schema/schema-json.h"

gpointer cave_record_load (const CaveSchema *schema, const char *path, GPtrArray *warnings,
                           GError **error);
gboolean cave_record_save (gconstpointer record, const char *path, GError **error);
/* Without keeping what the file held; see safekeeping.h. */
gboolean cave_record_overwrite (gconstpointer record, const char *path, GError **error);
