/* Checks a template alone. A floor that is laid from templates which pass can be finished. */
#pragma once

#include "dungeon/dungeon.h"
#include "dungeon/problems/problem.h"

/* Checks one painted floor that a player comes to with nothing. */
typedef void (*CaveFloorCheck) (const CaveFloor *floor, GPtrArray *problems, gconstpointer data);

/* For a template that has no fatal problem. Whatever chance leaves in it, a player must get from
 * each socket to the others, and to its own way out. */
void cave_check_template (const CaveDungeon *dungeon, const CaveCatalogue *catalogue,
                          const CaveTemplate *template, CaveFloorCheck check, gconstpointer data,
                          GPtrArray *problems);
