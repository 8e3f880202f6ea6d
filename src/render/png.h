/* A whole floor as a picture file. */
#pragma once

#include "dungeon/dungeon.h"

/* Of the dungeon's first floor, which is painted. */
GBytes *cave_draw_png (const CaveDungeon *painted);
