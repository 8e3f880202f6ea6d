/* Templates and flows, for the tests. */
#pragma once

#include "wires.h"

/* Makes a template of a sketch's floor, whose rows have a wall of their own. It takes the sketch,
 * and returns what the dungeon now owns. Tags are split by spaces. */
CaveTemplate *templates_add (CaveDungeon *dungeon, const char *name, const char *tags,
                             CaveDungeon *sketch);

/* A dungeon of one flow, without templates. `nodes` is like "in:start a:fight+ b:?battle", where
 * "+" asks for a prize and "?" for a random room. `links` is like "in-a a>b b#c c%d": open,
 * one-way, locked and secret. */
CaveDungeon *templates_flow (const char *nodes, const char *links);

/* Adds some that are tagged start, fight, rest and end, of several sizes. It returns the dungeon.
 */
CaveDungeon *templates_add_usual (CaveDungeon *dungeon);

/* The codes of its problems, split by spaces. */
char *templates_list_codes (const CaveDungeon *dungeon);
/* Fails the test, with the floor's text, if a seed's floor has any problem. */
void templates_assert_clean (const CaveDungeon *dungeon, int number, guint64 seed);
