/* The most forgiving way between two footings: the one whose tightest jump is least tight. */
#pragma once

#include "sim/jumps/jump.h"

/* `known` is a GArray of CaveJumpPlan from cave_route_find_jump (), each from where the one before
 * ends. Returns the jumps of a way between the same two ends, measured: among those, and the usual
 * ones between any footings near. Once the budget is spent, it tries only the known. */
GArray *cave_find_easy_way (const GArray *known, CaveJumpLab *lab);

/* Takes more care over each jump of such a way that is not as forgiving as can be. */
void cave_easy_way_polish (GArray *way, CaveJumpLab *lab);
