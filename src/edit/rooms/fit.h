/* Where a room that is dragged out really goes: on the walls that are there already. */
#pragma once

#include "dungeon/floor.h"

/* Both boxes span the walls, and have an inside. A wall within a tile of another becomes that one,
 * and a room that would break into a marked one stops at its wall. */
CaveArea cave_fit_room (const CaveFloor *floor, CaveArea box);
