/* The check of a dungeon's own scores. */
#pragma once

#include "dungeon/dungeon.h"

/* Adds a warning for each that cannot be played. */
void cave_check_scores (const CaveDungeon *dungeon, GPtrArray *problems);
