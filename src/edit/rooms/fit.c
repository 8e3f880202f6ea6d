#include "edit/rooms/fit.h"

#include "edit/rooms/walls.h"

static int
count_inside (CaveArea box)
{
  return MAX (box.width - 2, 0) * MAX (box.height - 2, 0);
}

/* How far out towards `side` a tile of the edge lies. */
static int
level_of (CaveArea edge, CaveSide side)
{
  CaveCell out = cave_side_step (side);

  return edge.x * out.x + edge.y * out.y;
}

/* The steps outwards from the box's wall on that side to a line of tiles along it. */
static int
steps_to (CaveArea box, CaveSide side, CaveArea line)
{
  return level_of (line, side) - level_of (cave_area_edge (box, side), side);
}

static CaveArea
push_wall (CaveArea box, CaveSide side, int steps)
{
  CaveCell out = cave_side_step (side);

  return (CaveArea){ box.x + MIN (out.x, 0) * steps, box.y + MIN (out.y, 0) * steps,
                     box.width + abs (out.x) * steps, box.height + abs (out.y) * steps };
}

static CaveArea
box_of_room (const CaveFloor *floor, guint index)
{
  return cave_area_grown (((const CaveRoom *) floor->rooms->pdata[index])->area, 1);
}

/* The wall without its corners. */
static CaveArea
wall_of (CaveArea box, CaveSide side)
{
  return cave_wall_beside (cave_area_grown (box, -1), side);
}

/* FALSE if no marked room has a wall that faces this one within a tile. */
static gboolean
find_neighbour (const CaveFloor *floor, CaveArea box, CaveSide side, int *steps)
{
  CaveArea near =
    push_wall (push_wall (wall_of (box, side), side, 1), cave_side_opposite (side), 1);
  int longest = 0;

  for (guint i = 0; i < floor->rooms->len; i++)
    {
      CaveArea shared =
        cave_area_overlap (near, wall_of (box_of_room (floor, i), cave_side_opposite (side)));

      if (!cave_area_is_empty (shared) && shared.width * shared.height > longest)
        {
          longest = shared.width * shared.height;
          *steps = steps_to (box, side, shared);
        }
    }

  return longest > 0;
}

static gboolean
is_wall (const CaveFloor *floor, CaveCell cell, CaveSide side, int steps)
{
  CaveCell out = cave_side_step (side);

  return cave_floor_is_solid (floor, cave_cell (cell.x + out.x * steps, cell.y + out.y * steps));
}

/* The same for walls that are only painted, where most of this one would double them. */
static int
find_painted_wall (const CaveFloor *floor, CaveArea box, CaveSide side)
{
  CaveArea wall = wall_of (box, side);
  int length = wall.width * wall.height, inner = 0, outer = 0;

  CAVE_FOREACH_CELL (cell, wall)
    {
      gboolean is_open = !is_wall (floor, cell, side, 0);

      inner += is_open && is_wall (floor, cell, side, -1);
      outer += is_wall (floor, cell, side, 1) && (is_open || !is_wall (floor, cell, side, 2));
    }

  return 2 * inner > length ? -1 : 2 * outer > length;
}

/* The largest part of the box that lies wholly outside the other room, or wholly in it. */
static CaveArea
stop_at (CaveArea box, CaveArea other)
{
  CaveArea best = cave_area_overlap (box, other);

  if (!cave_areas_meet (box, cave_area_grown (other, -1)) || cave_area_holds (box, other))
    return box;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveArea part = push_wall (
        box, side, steps_to (box, side, cave_area_edge (other, cave_side_opposite (side))));

      if (count_inside (part) >= count_inside (best))
        best = part;
    }

  return count_inside (best) > 0 ? best : box;
}

CaveArea
cave_fit_room (const CaveFloor *floor, CaveArea box)
{
  CaveArea fitted = box;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveArea pushed;
      int steps;

      if (!find_neighbour (floor, box, side, &steps))
        steps = find_painted_wall (floor, box, side);

      pushed = push_wall (fitted, side, steps);
      if (count_inside (pushed) > 0 && cave_area_holds (cave_grid_area (floor->tiles), pushed))
        fitted = pushed;
    }

  for (guint i = 0; i < floor->rooms->len; i++)
    fitted = stop_at (fitted, box_of_room (floor, i));

  return fitted;
}
