/* The problems that show in a dungeon as written, without generating or walking a floor. */
#pragma once

#include "dungeon/definitions/catalogue.h"
#include "dungeon/problem.h"

/* Unknown names, and tables or kinds that contain themselves, anywhere but in the floors. */
void cave_validate_definitions (const CaveDungeon *dungeon, const CaveCatalogue *catalogue,
                                GPtrArray *problems);

/* A floor's names; on a painted one also its spawn, its exits and what stands in a wall. */
void cave_validate_floor (const CaveFloor *floor, int number, const CaveCatalogue *catalogue,
                          GPtrArray *problems);
