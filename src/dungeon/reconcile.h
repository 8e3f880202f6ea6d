/* Readies floors for another dungeon, where their names may mean other things. */
#pragma once

#include "dungeon/dungeon.h"

/* Gives a new name, such as "toad 2", to each definition that the guest's floors lead to and
 * that would play differently in the host; a built-in one becomes the guest's own. Returns how many
 * there were. Afterwards, every such name means the same in the host, or nothing. */
guint cave_dungeon_reconcile (CaveDungeon *guest, const CaveDungeon *host);
