/* What forms know of the records in lists: volleys, phases, changes, triggers, combos, pages,
 * prizes and set pieces. */
#pragma once

#include "base/schema/schema.h"

/* One that is fit to play, to go after `others`, which may be NULL. */
gpointer cave_member_new (const CaveSchema *schema, const GPtrArray *others);

/* Translated: the name of the button that adds one to a list. */
const char *cave_member_add_label (const CaveSchema *schema);

/* A plain line for one that is at that index of its list. */
char *cave_member_summarize (gconstpointer member, guint index);
