#include "sim/sweep.h"

/* A body that rests against a tile is not in it, whichever way its edge was rounded. */
#define SKIN 1e-9

typedef struct
{
  const CaveGrid *grid;
  CaveTileSet blocking;
  double half;
  CaveCell *obstacle;
} Sweep;

static inline gboolean
sweep_axis (const Sweep *sweep, gboolean vertical, double *along, double across, double step)
{
  int way = step > 0 ? 1 : -1;
  double edge = *along + way * (sweep->half - SKIN);
  int line = cave_round_down (edge), last_line = cave_round_down (edge + step);

  while (line != last_line)
    {
      int last = cave_round_down (across + sweep->half - SKIN);

      line += way;
      for (int i = cave_round_down (across - sweep->half + SKIN); i <= last; i++)
        if (cave_grid_is (sweep->grid, vertical ? cave_cell (i, line) : cave_cell (line, i),
                          sweep->blocking))
          {
            *sweep->obstacle = vertical ? cave_cell (i, line) : cave_cell (line, i);
            *along = way > 0 ? line - sweep->half : line + 1 + sweep->half;
            return TRUE;
          }
    }

  *along += step;
  return FALSE;
}

CaveBlocked
cave_sweep (const CaveGrid *grid, CaveTileSet blocking, double half, CaveVec *position,
            CaveVec step)
{
  CaveBlocked blocked = { 0 };
  Sweep sweep = { grid, blocking, half, &blocked.cell };

  blocked.x = sweep_axis (&sweep, FALSE, &position->x, position->y, step.x);
  blocked.y = sweep_axis (&sweep, TRUE, &position->y, position->x, step.y);
  return blocked;
}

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
