/* Generates a painted floor anew round its locked areas. */
#pragma once

#include "dungeon/dungeon.h"

/* Tries seeds from `seed` on, with the generator that floor `number` was painted from, until the
 * player can get from the spawn to an exit and into every locked area that has open ground. It
 * reads the dungeon alone, so it may run on a copy in another thread. */
CaveFloor *cave_reroll (const CaveDungeon *dungeon, int number, guint64 seed, GError **error);
