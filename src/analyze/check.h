/* Everything that is wrong with a dungeon. It reads the dungeon alone, so it may run on a copy in
 * another thread. */
#pragma once

#include "dungeon/dungeon.h"
#include "dungeon/problem.h"

/* An array that owns CaveProblems, in order of floor. */
GPtrArray *cave_check_dungeon (const CaveDungeon *dungeon);

/* Adds the warnings that reading the dungeon's file gave. */
void cave_check_add_warnings (GPtrArray *problems, const GPtrArray *warnings);
