/* Straight lines through the tiles. The bot asks about dozens at each thought, so these are cheaper
 * than the sweep that really moves bodies. */
#pragma once

#include "dungeon/tiles/grid.h"

/* The share of the way, from 0 to 1, at which the line first enters one of those tiles; 1 if it
 * does not. */
static inline double
cave_ray_cast (const CaveGrid *grid, CaveTileSet blocking, CaveVec from, CaveVec to)
{
  CaveCell cell = cave_cell_at (from), last = cave_cell_at (to);
  CaveCell step = { to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1 };
  CaveVec each = { 1 / MAX (fabs (to.x - from.x), 1e-9), 1 / MAX (fabs (to.y - from.y), 1e-9) };
  CaveVec next = { fabs (cell.x + (step.x > 0) - from.x) * each.x,
                   fabs (cell.y + (step.y > 0) - from.y) * each.y };

  while (!cave_cell_equal (cell, last))
    {
      gboolean is_across = cell.y == last.y || (cell.x != last.x && next.x < next.y);
      double share = is_across ? next.x : next.y;

      if (is_across)
        {
          cell.x += step.x;
          next.x += each.x;
        }
      else
        {
          cell.y += step.y;
          next.y += each.y;
        }

      if (cave_grid_is (grid, cell, blocking))
        return MIN (share, 1 - 1e-9);
    }

  return 1;
}

static inline gboolean
cave_ray_is_clear (const CaveGrid *grid, CaveTileSet blocking, CaveVec from, CaveVec to)
{
  return cave_ray_cast (grid, blocking, from, to) == 1;
}

/* The same for a square of which `half`, under 0.5, is half the side: its two outer corners pass.
 */
static inline gboolean
cave_lane_is_clear (const CaveGrid *grid, CaveTileSet blocking, double half, CaveVec from,
                    CaveVec to)
{
  CaveVec corner = { half, (to.x > from.x) == (to.y > from.y) ? -half : half };

  return cave_ray_is_clear (grid, blocking, cave_vec_add (from, corner),
                            cave_vec_add (to, corner)) &&
         cave_ray_is_clear (grid, blocking, cave_vec_sub (from, corner), cave_vec_sub (to, corner));
}
