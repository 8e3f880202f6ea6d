/* Moves a square body through the tiles, one axis at a time, so that no speed passes a wall. */
#pragma once

#include "dungeon/grid.h"

typedef struct
{
  gboolean x, y;
  CaveCell cell; /* A tile that stopped it, if any did. */
} CaveBlocked;

/* `half` is half the body's side. Only tiles that the body enters can stop it. */
CaveBlocked cave_sweep (const CaveGrid *grid, CaveTileSet blocking, double half, CaveVec *position,
                        CaveVec step);

/* Whether a body can go straight from one point to the other. */
gboolean cave_sweep_is_clear (const CaveGrid *grid, CaveTileSet blocking, double half, CaveVec from,
                              CaveVec to);
