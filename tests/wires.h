/* Floors with wires, for the tests. In JSON given to these functions, ' stands for ". */
#pragma once

#include "kit.h"

/* Adds an object from its JSON, which needs no place. Transfer none. */
CaveObject *wires_add (CaveFloor *floor, CaveCell cell, const char *json);

/* As kit_sketch (), with more marks. After the rows come pairs of a mark and the members of its
 * object, and then NULL. These need none:
 *   a b   levers with those ids           p     a plate with the id "p"
 *   A G   gates that a, and p, open       N     a gate that a shuts
 */
CaveDungeon *wires_sketch (const char *rows, ...) G_GNUC_NULL_TERMINATED;
/* Turns it to the side view, and returns it. */
CaveDungeon *wires_from_the_side (CaveDungeon *dungeon);

/* A small floor from above, strewn with sources and what they work. */
CaveDungeon *wires_random_puzzle (CaveRandom *random, gboolean has_clocks);
/* One in either view that also has battles, ambushes, seals, secrets, floods and checkpoints. Its
 * enemies stand still, and fall at a blow. */
CaveDungeon *wires_random_adventure (CaveRandom *random, CaveView view);
