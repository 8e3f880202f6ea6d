/* Moves a square body through the tiles, one axis at a time, so that no speed passes a wall. */
#pragma once

#include "dungeon/grid.h"

typedef struct
{
  gboolean x, y;
} CaveBlocked;

/* `half` is half the body's side. Only tiles that the body enters can stop it. */
CaveBlocked cave_sweep (const CaveGrid *grid, CaveTileSet blocking, double half, CaveVec *position,
                        CaveVec step);
