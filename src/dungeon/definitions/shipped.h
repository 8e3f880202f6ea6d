/* The content that is compiled in from data/. */
#pragma once

#include "base/schema/schema.h"

#define CAVE_DEFAULT_DUNGEON "endless-cave"

/* The names of the shipped dungeons, ending with NULL. */
extern const char *const cave_shipped_dungeons[];

/* A file from data/. `name` comes from the program, never from a user, and must exist. */
GBytes *cave_shipped_file (const char *name);
/* The record that such a file holds. It aborts if the file is not valid. */
gpointer cave_shipped_record (const CaveSchema *schema, const char *name);

/* Translates a text that a shipped dungeon or the library holds; any other text comes back as it
 * is. */
const char *cave_shipped_translate (const char *text);
