/* All of this file is revision 1 of `flow`. */

#include "generate/flow/corridor.h"

#include "generate/templates/choice.h"

#define LONG_STUB 5

static gboolean
is_level (CaveSocket socket)
{
  return cave_side_step (socket.side).x != 0;
}

static int
width_of (CaveSocket socket)
{
  return MAX (socket.area.width, socket.area.height);
}

/* A square of that side, so many tiles out from the middle of the socket. */
static CaveArea
square_outside (CaveSocket socket, int side, int distance)
{
  CaveCell step = cave_side_step (socket.side);
  int aside = (width_of (socket) - side) / 2;
  int out = step.x + step.y > 0 ? 1 + distance : -side - distance;

  return (CaveArea){ socket.area.x + (is_level (socket) ? out : aside),
                     socket.area.y + (is_level (socket) ? aside : out), side, side };
}

/* The tiles between two that face each other. Otherwise it is 0 or less. */
static int
measure_gap (CaveSocket a, CaveSocket b)
{
  CaveCell step = cave_side_step (a.side);

  return b.side == cave_side_opposite (a.side)
           ? (b.area.x - a.area.x) * step.x + (b.area.y - a.area.y) * step.y - 1
           : 0;
}

CaveCell
cave_socket_find_opposite (CaveSocket self, CaveSocket other, int gap)
{
  CaveCell step = cave_side_step (self.side);
  int aside = (width_of (self) - width_of (other)) / 2;

  return cave_cell (self.area.x + (is_level (self) ? step.x * (gap + 1) : aside),
                    self.area.y + (is_level (self) ? aside : step.y * (gap + 1)));
}

CaveCorridor
cave_corridor_between (CaveSocket a, CaveSocket b, int shape)
{
  int width = MIN (width_of (a), width_of (b)), gap = measure_gap (a, b);
  const int stubs[] = { 1, MAX ((gap - width) / 2, 2), LONG_STUB };
  CaveArea from = square_outside (a, width, stubs[shape / 2 % 3]),
           to = square_outside (b, width, stubs[shape / 6]);
  CaveArea bend =
    shape % 2 ? (CaveArea){ from.x, to.y, width, width } : (CaveArea){ to.x, from.y, width, width };
  /* The whole of each socket is kept open, since any of its tiles may be the one that leads in. */
  CaveCorridor self = { { cave_socket_lane (a, 1), cave_socket_lane (b, 1) }, .n_stubs = 4 };

  if (gap > 0 && cave_cell_equal (cave_socket_find_opposite (a, b, gap), cave_area_corner (b.area)))
    {
      self.parts[2] = cave_socket_lane (width_of (a) == width ? a : b, gap);
      self.n_stubs = self.count = shape == 0 ? 3 : 0;
      self.length = gap;
      return self;
    }

  self.parts[2] = cave_area_union (square_outside (a, width, 0), from);
  self.parts[3] = cave_area_union (square_outside (b, width, 0), to);
  self.parts[4] = cave_area_union (from, bend);
  self.parts[5] = cave_area_union (bend, to);
  self.count = 6;
  self.length =
    width + stubs[shape / 2 % 3] + stubs[shape / 6] + abs (from.x - to.x) + abs (from.y - to.y);
  return self;
}
