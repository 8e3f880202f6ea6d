#include "edit/shapes.h"

CaveArea
cave_shape_brush (CaveCell cell, int size)
{
  int side = MAX (size, 1);

  return (CaveArea){ cell.x - (side - 1) / 2, cell.y - (side - 1) / 2, side, side };
}

void
cave_shape_line (CaveCell from, CaveCell to, int size, CaveAreaFunc func, gpointer data)
{
  int wide = abs (to.x - from.x), high = abs (to.y - from.y);

  for (int across = 0, down = 0; across < wide || down < high;)
    {
      if ((gint64) (2 * across + 1) * high < (gint64) (2 * down + 1) * wide)
        {
          from.x += to.x > from.x ? 1 : -1;
          across++;
        }
      else
        {
          from.y += to.y > from.y ? 1 : -1;
          down++;
        }

      func (data, cave_shape_brush (from, size));
    }
}

/* How many tiles a shape leaves out at each end of one of its box's rows. */
typedef int (*InsetFunc) (CaveArea box, int row);

static int
no_inset (CaveArea box, int row)
{
  return 0;
}

/* It covers the tiles whose middles are inside it, and touches each side of its box. */
static int
ellipse_inset (CaveArea box, int row)
{
  double height = (row + 0.5 - box.height / 2.0) / (box.height / 2.0);
  double reach = box.width / 2.0 * sqrt (1 - height * height);
  int inset = (int) ceil (box.width / 2.0 - 0.5 - reach);

  return abs (2 * row + 1 - box.height) <= 1 ? 0 : CLAMP (inset, 0, (box.width - 1) / 2);
}

/* The hollow is what has `thickness` tiles of the shape on every side, corners included. */
static void
trace (CaveArea box, int thickness, InsetFunc inset_of, CaveAreaFunc func, gpointer data)
{
  for (int row = 0; row < box.height; row++)
    {
      int outer = inset_of (box, row), inner = box.width;

      if (thickness > 0 && row >= thickness && row + thickness < box.height)
        inner = MAX (inset_of (box, row - thickness), inset_of (box, row + thickness)) + thickness;

      if (2 * inner >= box.width)
        func (data, (CaveArea){ box.x + outer, box.y + row, box.width - 2 * outer, 1 });
      else
        {
          func (data, (CaveArea){ box.x + outer, box.y + row, inner - outer, 1 });
          func (data, (CaveArea){ box.x + box.width - inner, box.y + row, inner - outer, 1 });
        }
    }
}

void
cave_shape_rectangle (CaveArea box, int thickness, CaveAreaFunc func, gpointer data)
{
  trace (box, thickness, no_inset, func, data);
}

void
cave_shape_ellipse (CaveArea box, int thickness, CaveAreaFunc func, gpointer data)
{
  trace (box, thickness, ellipse_inset, func, data);
}

CaveCell
cave_shape_square (CaveCell from, CaveCell to)
{
  int side = cave_cell_distance (from, to);

  return cave_cell (from.x + (to.x < from.x ? -side : side),
                    from.y + (to.y < from.y ? -side : side));
}

CaveCell
cave_shape_straighten (CaveCell from, CaveCell to)
{
  int wide = abs (to.x - from.x), high = abs (to.y - from.y);

  if (2 * high < wide)
    return cave_cell (to.x, from.y);

  return 2 * wide < high ? cave_cell (from.x, to.y) : cave_shape_square (from, to);
}
