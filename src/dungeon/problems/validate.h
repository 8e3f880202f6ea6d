/* The problems that show in a dungeon as written, without generating or walking a floor. */
#pragma once

#include "dungeon/dungeon.h"
#include "dungeon/problems/problem.h"

/* In the dungeon's own definitions: unknown names, cycles, and figures that do not go together. */
void cave_validate_definitions (const CaveDungeon *dungeon, const CaveCatalogue *catalogue,
                                GPtrArray *problems);

/* A floor's names; on a painted one also its spawn, its exits and what stands in a wall. */
void cave_validate_floor (const CaveFloor *floor, int number, const CaveCatalogue *catalogue,
                          GPtrArray *problems);

/* The same, except that a template needs no spawn and no exit. */
void cave_validate_template (const CaveTemplate *template, const CaveCatalogue *catalogue,
                             GPtrArray *problems);

/* For what a save or a replay carries, which is as little to be trusted as the rest of it. */
void cave_validate_library (const CaveLibrary *library, const CaveCatalogue *catalogue,
                            GPtrArray *problems);
