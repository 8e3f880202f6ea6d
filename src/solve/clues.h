/* A way through a puzzle, in words for its designer. */
#pragma once

#include "dungeon/problems/problem.h"
#include "solve/solver.h"

/* From a GArray of CaveStep to one of CaveClue. It leaves out what goes without saying. */
GArray *cave_clues_for_steps (const GArray *steps, const CaveWorld *world);

/* All of them on one line; of very many, the last. */
char *cave_clues_join (const GArray *clues);
