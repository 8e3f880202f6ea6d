/* Searches a floor that is seen from above: on foot, and by dashing over lava. */
#pragma once

#include "dungeon/flood.h"

/* Goes on from the tiles that the flood has reached since `first`. */
void cave_walk_spread (CaveFlood *flood, int first);
