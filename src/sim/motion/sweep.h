/* Moves a square body through the tiles, one axis at a time, so that no speed passes a wall. */
#pragma once

#include "dungeon/tiles/grid.h"

typedef struct
{
  gboolean x, y;
  CaveCell cell; /* A tile that stopped it, if any did. */
} CaveBlocked;

/* A body that rests against a tile is not in it, whichever way its edge was rounded. */
#define CAVE_SKIN 1e-9

/* Where a body's leading edge is. The sign is copied, since a branch on it cannot be foreseen. */
static inline double
cave_sweep_edge (double along, double half, double step)
{
  return along + copysign (half - CAVE_SKIN, step);
}

/* FALSE if a step along one axis keeps a body out of any new row or column of tiles, as most do.
 * Truncating is quicker than rounding down, and the same but at the floor's edge. */
static inline gboolean
cave_sweep_may_cross (double along, double half, double step)
{
  double edge = cave_sweep_edge (along, half, step);

  return (int) edge != (int) (edge + step) || (int) edge <= 0;
}

/* Inline, since a search of a side-view floor spends much of its time here. */
G_ALWAYS_INLINE static inline gboolean
cave_sweep_axis (const CaveGrid *grid, CaveTileSet blocking, double half, gboolean vertical,
                 CaveVec *position, double step, CaveCell *obstacle)
{
  double *along = vertical ? &position->y : &position->x,
         across = vertical ? position->x : position->y;
  double edge = cave_sweep_edge (*along, half, step);
  int line, last_line;

  if (!cave_sweep_may_cross (*along, half, step))
    {
      *along += step;
      return FALSE;
    }

  line = cave_round_down (edge);
  last_line = cave_round_down (edge + step);

  while (line != last_line)
    {
      int way = last_line > line ? 1 : -1, last = cave_round_down (across + half - CAVE_SKIN);

      line += way;
      for (int i = cave_round_down (across - half + CAVE_SKIN); i <= last; i++)
        if (cave_grid_is (grid, vertical ? cave_cell (i, line) : cave_cell (line, i), blocking))
          {
            *obstacle = vertical ? cave_cell (i, line) : cave_cell (line, i);
            *along = way > 0 ? line - half : line + 1 + half;
            return TRUE;
          }
    }

  *along += step;
  return FALSE;
}

/* `half` is half the body's side. Only tiles that the body enters can stop it: those of `across`
 * as it moves along x, and then those of `down` as it moves along y. */
G_ALWAYS_INLINE static inline CaveBlocked
cave_sweep_axes (const CaveGrid *grid, CaveTileSet across, CaveTileSet down, double half,
                 CaveVec *position, CaveVec step)
{
  CaveBlocked blocked = { 0 };

  blocked.x = cave_sweep_axis (grid, across, half, FALSE, position, step.x, &blocked.cell);
  blocked.y = cave_sweep_axis (grid, down, half, TRUE, position, step.y, &blocked.cell);
  return blocked;
}

static inline CaveBlocked
cave_sweep (const CaveGrid *grid, CaveTileSet blocking, double half, CaveVec *position,
            CaveVec step)
{
  return cave_sweep_axes (grid, blocking, blocking, half, position, step);
}

/* How far a thin line gets along the unit `way`, up to `length`, before one of those tiles. */
CaveVec cave_sweep_line (const CaveGrid *grid, CaveTileSet blocking, CaveVec from, CaveVec way,
                         double length);

/* Whether a body can go straight from one point to the other. */
gboolean cave_sweep_is_clear (const CaveGrid *grid, CaveTileSet blocking, double half, CaveVec from,
                              CaveVec to);
