/* What a floor's patches may make of it, for the checks that do not follow its wires. */
#pragma once

#include "dungeon/floor.h"

/* Lays each patch whose tile is one of those on a grid that is at least the floor's size. */
void cave_floor_lay_patches (const CaveFloor *self, CaveTileSet tiles, CaveGrid *grid);
