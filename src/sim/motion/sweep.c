#include "sim/motion/sweep.h"

gboolean
cave_sweep_is_clear (const CaveGrid *grid, CaveTileSet blocking, double half, CaveVec from,
                     CaveVec to)
{
  CaveVec path = cave_vec_sub (to, from);
  /* Short steps, since each goes one axis at a time. */
  int steps = (int) (4 * MAX (fabs (path.x), fabs (path.y))) + 1;

  for (int i = 0; i < steps; i++)
    {
      CaveBlocked blocked =
        cave_sweep (grid, blocking, half, &from, cave_vec_scale (path, 1.0 / steps));

      if (blocked.x || blocked.y)
        return FALSE;
    }

  return TRUE;
}

CaveVec
cave_sweep_line (const CaveGrid *grid, CaveTileSet blocking, CaveVec from, CaveVec way,
                 double length)
{
  const double half = 0.05, longest_step = 0.25;
  int steps = (int) ceil (length / longest_step);
  CaveBlocked blocked = { 0 };

  for (int i = 0; i < steps && !blocked.x && !blocked.y; i++)
    blocked = cave_sweep (grid, blocking, half, &from, cave_vec_scale (way, length / steps));

  return from;
}
