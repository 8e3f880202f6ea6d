/* Takes a floor out of its dungeon, with what it needs to mean the same elsewhere. */
#pragma once

#include "dungeon/dungeon.h"

/* A dungeon of that one floor, which it takes, and of the templates and definitions that it needs.
 */
CaveDungeon *cave_dungeon_extract (const CaveDungeon *from, CaveFloor *floor);
/* The same, with whoever stands on its spawn, though the floor does not name them. */
CaveDungeon *cave_dungeon_extract_with_character (const CaveDungeon *from, CaveFloor *floor);

/* A dungeon of all its definitions, and no floors. */
CaveDungeon *cave_dungeon_extract_definitions (const CaveDungeon *from);
/* The same with its start and its difficulty, in which a floor plays as it would there. */
CaveDungeon *cave_dungeon_extract_rules (const CaveDungeon *from);
