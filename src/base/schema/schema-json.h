/* Reads and writes the structs that a schema describes. */
#pragma once

#include "base/schema/schema.h"

/* Unknown keys are kept in the record, with a warning that names the nearest known one.
 *
 * A file's root starts with the fields "format" and "version", and is migrated if it is older. Its
 * version becomes the reader's, unless it lies inside a file that has one already. */
gpointer cave_record_read (CaveReader *reader, const CaveSchema *schema, JsonNode *node);
void cave_record_write (CaveWriter *writer, const char *key, gconstpointer record);

/* The limits, with those that a record of this schema has on its lists. */
CaveLimits cave_limits_for (CaveLimits limits, const CaveSchema *schema);

/* A whole file. */
gpointer cave_record_read_file (CaveReader *reader, const CaveSchema *schema, GBytes *bytes);
gpointer cave_record_parse (const CaveSchema *schema, GBytes *bytes, GPtrArray *warnings,
                            GError **error);
GBytes *cave_record_serialize (gconstpointer record);

/* The rows for "format" and "version". `formats` holds the one name, and NULL. */
#define CAVE_FORMAT_FIELD(Struct, formats)                                                         \
  CAVE_FIELD (Struct, format, "format", CHOICE),                                                   \
    .choices = (formats), .flags = CAVE_FIELD_REQUIRED, .about = "What kind of file this is"
#define CAVE_VERSION_FIELD(Struct, newest)                                                         \
  CAVE_FIELD (Struct, version, "version", INTEGER), CAVE_RANGE (newest, newest),                   \
    .fallback = (newest), .flags = CAVE_FIELD_REQUIRED | CAVE_FIELD_VERSION,                       \
    .about = "The version of the format"

/* The fields of a flat struct, as members of an object that may hold more. */
gboolean cave_fields_read (CaveReader *reader, const CaveSchema *schema, JsonObject *object,
                           gpointer data);
void cave_fields_write (CaveWriter *writer, const CaveSchema *schema, gconstpointer data);

/* One of the fields of a record, from the record's object. */
gboolean cave_record_read_field (CaveReader *reader, const CaveField *field, JsonObject *object,
                                 gpointer record);

/* One value. On success the caller owns it. */
gboolean cave_value_read (CaveReader *reader, const CaveField *field, JsonNode *node,
                          CaveValue *value);
