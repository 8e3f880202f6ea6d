#include "tiled/map/outline.h"

/* Of a line, for each tile. */
#define STEPS 4

/* Whether the edge that ends at this corner crosses a height, and where. */
static gboolean
find_crossing (const GArray *polygon, guint corner, double y, double *x)
{
  CaveVec a = g_array_index (polygon, CaveVec, (corner > 0 ? corner : polygon->len) - 1);
  CaveVec b = g_array_index (polygon, CaveVec, corner);

  if ((a.y > y) == (b.y > y))
    return FALSE;

  *x = a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
  return TRUE;
}

gboolean
cave_outline_holds (const GArray *polygon, CaveVec point)
{
  gboolean is_inside = FALSE;
  double x;

  for (guint i = 0; i < polygon->len; i++)
    is_inside ^= find_crossing (polygon, i, point.y, &x) && x <= point.x;

  return is_inside;
}

/* The rows of `bounds` that it may reach. */
static CaveSpan
find_rows (const GArray *polygon, CaveArea bounds)
{
  CaveSpan rows = { G_MAXINT, G_MININT };

  for (guint i = 0; i < polygon->len; i++)
    {
      int row = cave_cell_at (g_array_index (polygon, CaveVec, i)).y;

      rows = (CaveSpan){ MIN (rows.low, row), MAX (rows.high, row) };
    }

  return (CaveSpan){ MAX (rows.low, bounds.y), MIN (rows.high, bounds.y + bounds.height - 1) };
}

gsize
cave_outline_fill (const GArray *polygon, CaveGrid *grid, CaveArea bounds, CaveTile tile)
{
  CaveSpan rows = find_rows (polygon, bounds);
  gsize steps = 0;

  for (int y = rows.low; y <= rows.high; y++)
    {
      /* Whether the row goes in or out of the polygon just before each tile's middle. */
      guint8 turns[CAVE_LONGEST_SIDE + 1] = { 0 };
      int first = bounds.width, last = 0;
      gboolean is_inside = FALSE;
      double crossing;

      for (guint i = 0; i < polygon->len; i++)
        if (find_crossing (polygon, i, y + 0.5, &crossing))
          {
            int x = (int) CLAMP (ceil (crossing - 0.5) - bounds.x, 0, bounds.width);

            turns[x] ^= 1;
            first = MIN (first, x);
            last = MAX (last, x);
          }

      for (int x = first; x < last; x++)
        {
          is_inside ^= turns[x];
          if (is_inside)
            cave_grid_set (grid, cave_cell (x, y - bounds.y), tile);
        }

      steps += polygon->len + (gsize) MAX (last - first, 0);
    }

  return steps;
}

gsize
cave_outline_trace (const GArray *line, CaveGrid *grid, CaveArea bounds, CaveTile tile)
{
  gsize steps = 0;

  for (guint i = 1; i < line->len; i++)
    {
      CaveVec from = g_array_index (line, CaveVec, i - 1);
      CaveVec way = cave_vec_sub (g_array_index (line, CaveVec, i), from);
      int count = 1 + (int) MIN (fabs (way.x) + fabs (way.y), 2 * CAVE_LONGEST_SIDE) * STEPS;

      for (int step = 0; step <= count; step++)
        {
          CaveCell cell =
            cave_cell_at (cave_vec (from.x + way.x * step / count, from.y + way.y * step / count));

          if (cave_area_contains (bounds, cell))
            cave_grid_set (grid, cave_cell_sub (cell, cave_area_corner (bounds)), tile);
        }

      steps += (gsize) count;
    }

  return steps;
}
