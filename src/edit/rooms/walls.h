/* What building, fitting and capturing a room all ask of its walls. */
#pragma once

#include "dungeon/floor.h"

/* The line of tiles just outside one side of an area: its wall there, without the corners. */
static inline CaveArea
cave_wall_beside (CaveArea inside, CaveSide side)
{
  return cave_area_moved (cave_area_edge (inside, side), cave_side_step (side));
}

static inline gboolean
cave_has_door_at (const CaveFloor *floor, CaveCell cell)
{
  const CaveObject *object = cave_floor_object_at (floor, cell);

  return object != NULL && object->type == CAVE_OBJECT_DOOR;
}
