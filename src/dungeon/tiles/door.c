#include "dungeon/tiles/door.h"

#define WIDEST_GATE 16

static int
measure_gap (const CaveGrid *tiles, CaveCell from, CaveSide side)
{
  int gap = 0;

  do
    from = cave_cell_add (from, cave_side_step (side));
  while (!cave_grid_is (tiles, from, CAVE_TILES_SOLID) && ++gap < WIDEST_GATE);

  return gap;
}

CaveCell
cave_door_axis (const CaveGrid *tiles, CaveCell door)
{
  int across =
    measure_gap (tiles, door, CAVE_SIDE_LEFT) + measure_gap (tiles, door, CAVE_SIDE_RIGHT);
  int down = measure_gap (tiles, door, CAVE_SIDE_UP) + measure_gap (tiles, door, CAVE_SIDE_DOWN);

  return cave_side_step (down < across ? CAVE_SIDE_DOWN : CAVE_SIDE_RIGHT);
}
