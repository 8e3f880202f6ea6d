/* What can be wrong with where a dungeon's exits lead. */
#pragma once

#include "dungeon/dungeon.h"
#include "dungeon/problems/problem.h"

/* Exits to floors that do not exist, exits that only lead round in a circle, and floors that no
 * exit leads to. */
void cave_validate_exits (const CaveDungeon *dungeon, GPtrArray *problems);
