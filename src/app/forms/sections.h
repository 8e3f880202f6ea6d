/* The order in which a form shows a record's fields, and which of them it folds away. A table of
 * fields cannot say that, since files and hashes follow its order. */
#pragma once

#include "base/schema/schema.h"

typedef struct
{
  const char *title; /* Untranslated; NULL for the first, which does not fold. */
  GPtrArray *fields;
} CaveFormSection;

/* Of CaveFormSection, with every field of the record that has a label or is its id. Only the first
 * may be empty. */
GArray *cave_form_sections_new (gconstpointer record);
