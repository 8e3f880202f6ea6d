/* Pits are objects, but they are painted with the terrain, so that they join and have a rim. */
#pragma once

#include "sim/world.h"

/* A copy of the floor's tiles with CAVE_TILE_PIT where a pit is open; NULL if it has no pits.
 * Before play `world` is NULL, and all of them are open. */
CaveGrid *cave_dig_pits (const CaveFloor *floor, const CaveWorld *world);
