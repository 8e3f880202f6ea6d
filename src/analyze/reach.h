/* Where the default character can get to on a painted floor, on foot and by dashing over lava. */
#pragma once

#include "dungeon/flood.h"
#include "dungeon/rules.h"

/* A finished search: ask it whether a tile was reached, not how far away it is. */
CaveFlood *cave_reach_from (const CaveGrid *grid, CaveCell start, const CaveRules *rules);
