/* Hashes that tell whether two things in dungeons are the same in every way. Unlike a dungeon's id
 * they cover titles, looks and unknown keys, and nothing stores them. */
#pragma once

#include "base/schema/schema.h"

typedef gboolean (*CaveFieldTest) (const CaveField *field);

/* `ignores` says which of the record's own fields to leave out, and may be NULL. */
guint64 cave_digest_record (gconstpointer record, CaveFieldTest ignores);
guint64 cave_digest_field (const CaveField *field, gconstpointer record);
/* Of the keys that this release does not know, however they are spaced. */
guint64 cave_digest_unknown (gconstpointer record);
