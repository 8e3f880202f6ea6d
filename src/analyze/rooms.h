/* What is wrong with a painted floor's rooms, waves and routes. */

#pragma once

#include "analyze/reach.h"
#include "dungeon/problem.h"

void cave_check_rooms (const CaveFloor *floor, int number, const CaveCatalogue *catalogue,
                       const CaveReach *reach, GPtrArray *problems);
