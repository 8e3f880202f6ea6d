/* Everything that is wrong with a dungeon. It reads the dungeon alone, so it may run on a copy in
 * another thread. */
#pragma once

#include "analyze/reach/reach.h"
#include "dungeon/dungeon.h"
#include "dungeon/problems/problem.h"

/* An array that owns CaveProblems, in order of floor. It heeds cave_is_abandoned (). */
GPtrArray *cave_check_dungeon (const CaveDungeon *dungeon);

/* All that can be reached on floor `number`, with the keys that the floors before it give.
 * `painted` is that floor or what its generator made, and one that a search can start on. */
CaveReach cave_check_reach (const CaveDungeon *dungeon, int number, const CaveFloor *painted);

/* The same floor's solution: an array of CaveClue, or NULL if no sure way was found. */
GArray *cave_check_solution (const CaveDungeon *dungeon, int number, const CaveFloor *painted);

/* Adds the warnings that reading the dungeon's file gave. */
void cave_check_add_warnings (GPtrArray *problems, const GPtrArray *warnings);
