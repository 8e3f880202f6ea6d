/* Replacing one of a slot's dungeons with another version. The slot keeps each version that is
 * replaced, byte for byte, until it is deleted. */
#pragma once

#include "dungeon/dungeon.h"

#define CAVE_REPLACED_FOLDER "replaced"

/* Their paths, in no order. */
GPtrArray *cave_slot_list_replaced (int slot);

/* Returns where the version that was at `path` now is. A failure leaves all as it was. */
char *cave_slot_replace_dungeon (int slot, const char *path, const CaveDungeon *dungeon,
                                 GError **error);

/* The same with one that was replaced, which leaves that folder. */
char *cave_slot_swap_back (int slot, const char *path, const char *replaced, GError **error);

/* Makes one that was replaced a dungeon of the slot again, beside the others. */
gboolean cave_slot_bring_back (int slot, const char *replaced, GError **error);
