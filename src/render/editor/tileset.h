/* The picture that goes with a map for Tiled, in the game's own art. */
#pragma once

#include "dungeon/dungeon.h"

/* A PNG in the theme and the view of the dungeon's first floor. It has four rows of square tiles,
 * on which tiled/export.c counts: each CaveTile, each CaveObjectType, the catalogue's kinds of
 * enemy, and the items. */
GBytes *cave_draw_tileset (const CaveDungeon *dungeon);
