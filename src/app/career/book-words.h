/* What the cellar book says of an entry that has been met. */
#pragma once

#include "run/book.h"

const char *cave_entry_title (const CaveBookEntry *entry);
/* NULL if it has none. */
const char *cave_entry_line (const CaveBookEntry *entry);

/* Its definition and, for a combo, the others that make it. */
GPtrArray *cave_entry_list_parts (const CaveBookEntry *entry);

/* Texts in pairs: what a figure is, and its value. A combo has none. */
GPtrArray *cave_entry_list_figures (const CaveBookEntry *entry);

/* Of one attack: "25", or "12×7". */
char *cave_describe_weapon_damage (const CaveWeapon *weapon);
