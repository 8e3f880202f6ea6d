/* Wires that do nothing, and things that want one. */
#pragma once

#include "dungeon/problems/problem.h"
#include "solve/solver.h"

/* Of a world that has just begun, on floor `number`. `explored` has been wherever a player can get
 * to; with NULL, any place may be in reach. */
void cave_check_wires (const CaveWorld *world, const CaveSolver *explored, int number,
                       GPtrArray *problems);
