/* Turns a table of fields into a JSON Schema, for text editors and other programs. It describes a
 * file as the game writes it; the game reads more loosely. */
#pragma once

#include "base/schema/schema.h"

GBytes *cave_schema_export (const CaveSchema *schema, const char *title);

/* Keywords for a codec to describe its values with. */
void cave_describe_array (CaveWriter *writer, double least, double most);
void cave_describe_integer (CaveWriter *writer, double min, double max);
void cave_describe_choices (CaveWriter *writer, const char *const *choices);
