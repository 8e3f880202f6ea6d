/* A search and a choice of order, above lists of files. It has letters to press, for a gamepad. It
 * emits "changed", and keeps the order in the settings. */
#pragma once

#include <adwaita.h>

#include "run/slots/listing.h"

#define CAVE_TYPE_LIST_SEARCH (cave_list_search_get_type ())
G_DECLARE_FINAL_TYPE (CaveListSearch, cave_list_search, CAVE, LIST_SEARCH, AdwBin)

const char *cave_list_search_get_query (CaveListSearch *self);
CaveListOrder cave_list_search_get_order (CaveListSearch *self);

/* Puts the focus in its entry. */
void cave_list_search_begin (CaveListSearch *self);
/* Empties that, and returns whether there was anything in it. */
gboolean cave_list_search_clear (CaveListSearch *self);
