/* The picture that goes with a map for Tiled, in the game's own art. */
#pragma once

#include "dungeon/dungeon.h"

/* A PNG in the theme and the view of the dungeon's first floor. Its tiles are square, and
 * laid out as dungeon/tile-sheet.h says. */
GBytes *cave_draw_tileset (const CaveDungeon *dungeon);
