#include "generate/splice.h"

#include "generate/tunnel.h"

/* Room for a way round a locked area, and for the border beyond that. */
#define MARGIN 2

static gboolean
meets_a_lock (const CaveFloor *floor, CaveArea area)
{
  for (guint i = 0; i < floor->locked_areas->len; i++)
    if (cave_areas_meet (cave_floor_locked_area (floor, i), area))
      return TRUE;

  return FALSE;
}

static gboolean
is_locked (const CaveFloor *floor, CaveCell cell)
{
  return meets_a_lock (floor, cave_cell_area (cell));
}

static void
lay_tiles (CaveFloor *fresh, const CaveFloor *kept)
{
  g_autoptr (CaveGrid) generated = fresh->tiles;
  CaveArea bounds = cave_grid_area (generated);

  for (guint i = 0; i < kept->locked_areas->len; i++)
    bounds = cave_area_union (
      bounds, cave_area_overlap (cave_area_grown (cave_floor_locked_area (kept, i), MARGIN),
                                 cave_grid_area (kept->tiles)));

  fresh->tiles = cave_grid_cut (generated, bounds);

  for (guint i = 0; i < kept->locked_areas->len; i++)
    {
      CaveArea area = cave_floor_locked_area (kept, i);

      CAVE_FOREACH_CELL (cell, area)
        cave_grid_set (fresh->tiles, cell, cave_grid_get (kept->tiles, cell));

      if (!cave_area_is_empty (area))
        g_ptr_array_add (fresh->locked_areas, cave_patch_new (area));
    }
}

static gboolean
is_held_by_a_lock (const CaveFloor *floor, const CaveRoom *room)
{
  for (guint i = 0; i < floor->locked_areas->len; i++)
    if (cave_area_holds (cave_floor_locked_area (floor, i), room->area))
      return TRUE;

  return FALSE;
}

/* Whether a lock puts another room in it, or breaks its wall so that it could not be shut. A
 * floor's only room has nowhere else to lead. */
static gboolean
is_cut_into (const CaveRoom *room, const CaveFloor *fresh, const CaveFloor *kept)
{
  for (guint i = 0; i < kept->rooms->len; i++)
    if (is_held_by_a_lock (kept, kept->rooms->pdata[i]) &&
        cave_areas_meet (((const CaveRoom *) kept->rooms->pdata[i])->area, room->area))
      return TRUE;

  for (CaveSide side = 0; side < CAVE_N_SIDES && fresh->rooms->len > 1; side++)
    if (meets_a_lock (kept, cave_area_edge (cave_area_grown (room->area, 1), side)))
      return TRUE;

  return FALSE;
}

gboolean
cave_splice_spoils_a_room (const CaveFloor *fresh, const CaveFloor *kept)
{
  for (guint i = 0; i < fresh->rooms->len; i++)
    if (is_cut_into (fresh->rooms->pdata[i], fresh, kept))
      return TRUE;

  return FALSE;
}

static void
swap_rooms (CaveFloor *fresh, const CaveFloor *kept)
{
  for (guint i = fresh->rooms->len; i > 0; i--)
    if (is_cut_into (fresh->rooms->pdata[i - 1], fresh, kept))
      g_ptr_array_remove_index (fresh->rooms, i - 1);

  for (guint i = 0; i < fresh->objects->len; i++)
    {
      CaveObject *object = fresh->objects->pdata[i];

      if (object->wave > 1 && cave_floor_room_at (fresh, object->cell) < 0)
        object->wave = 1;
    }

  for (guint i = 0; i < kept->rooms->len && fresh->rooms->len < CAVE_MOST_ROOMS; i++)
    if (is_held_by_a_lock (kept, kept->rooms->pdata[i]))
      g_ptr_array_add (fresh->rooms, cave_record_copy (kept->rooms->pdata[i]));
}

static gboolean
holds_locked (const CaveFloor *floor, CaveObjectType type)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (object->type == type && is_locked (floor, object->cell))
        return TRUE;
    }

  return FALSE;
}

/* To the nearest free tile that has ground under it, if gravity calls for that. */
static void
move_out_of_locks (const CaveFloor *floor, CaveObject *object)
{
  CaveArea whole = cave_grid_area (floor->tiles);
  CaveCell from = object->cell;
  int least = G_MAXINT;

  CAVE_FOREACH_CELL (cell, whole)
    if (cave_cell_distance (cell, from) < least &&
        cave_grid_get (floor->tiles, cell) == CAVE_TILE_OPEN && !is_locked (floor, cell) &&
        (!cave_floor_is_side_on (floor) ||
         cave_floor_is_solid (floor, cave_cell (cell.x, cell.y + 1))) &&
        cave_floor_object_at (floor, cell) == NULL)
      {
        least = cave_cell_distance (cell, from);
        object->cell = cell;
      }
}

static gboolean
has_locked_stop (const CaveFloor *floor, const CaveRoute *route)
{
  for (int i = 0; route != NULL && i < route->count; i++)
    if (is_locked (floor, route->stops[i]))
      return TRUE;

  return FALSE;
}

static void
swap_objects (CaveFloor *fresh, const CaveFloor *kept)
{
  gboolean has_spawn = holds_locked (kept, CAVE_OBJECT_SPAWN);
  gboolean has_exit =
    holds_locked (kept, CAVE_OBJECT_EXIT) || holds_locked (kept, CAVE_OBJECT_TREASURE);

  for (guint i = fresh->objects->len; i > 0; i--)
    {
      CaveObject *object = fresh->objects->pdata[i - 1];
      gboolean is_spawn = object->type == CAVE_OBJECT_SPAWN;
      gboolean is_vital = is_spawn || cave_object_is (object, CAVE_TRAIT_WAY_OUT);

      if (is_vital ? (is_spawn ? has_spawn : has_exit) : is_locked (fresh, object->cell))
        g_ptr_array_remove_index (fresh->objects, i - 1);
      else if (is_locked (fresh, object->cell))
        move_out_of_locks (fresh, object);
      else if (has_locked_stop (fresh, object->route))
        g_clear_pointer (&object->route, g_free);
    }

  for (guint i = 0; i < kept->objects->len; i++)
    if (is_locked (kept, ((CaveObject *) kept->objects->pdata[i])->cell))
      g_ptr_array_add (fresh->objects, cave_record_copy (kept->objects->pdata[i]));
}

/* Gives each gap in that side of an area somewhere to lead, from its middle. */
static void
extend_openings (CaveFloor *floor, CaveArea area, CaveSide side)
{
  CaveArea edge = cave_area_edge (area, side);
  CaveCell out = cave_side_step (side), along = { out.x == 0, out.y == 0 };
  CaveCell cell = { edge.x, edge.y };
  gboolean leads_on = FALSE;
  int length = 0;

  for (int i = 0; i <= edge.width * edge.height; i++, cell = cave_cell_add (cell, along))
    {
      int back = length / 2 + 1;

      if (cave_area_contains (edge, cell) && !cave_floor_is_blocked (floor, cell))
        {
          leads_on |= !cave_floor_is_blocked (floor, cave_cell_add (cell, out));
          length++;
          continue;
        }

      if (length > 0 && !leads_on)
        cave_tunnel_out (
          floor, cave_cell (cell.x - back * along.x + out.x, cell.y - back * along.y + out.y));

      leads_on = FALSE;
      length = 0;
    }
}

void
cave_splice (CaveFloor *fresh, const CaveFloor *kept)
{
  const CaveObject *spawn;

  lay_tiles (fresh, kept);
  swap_rooms (fresh, kept);
  swap_objects (fresh, kept);

  for (guint i = 0; i < fresh->locked_areas->len; i++)
    for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
      extend_openings (fresh, cave_floor_locked_area (fresh, i), side);

  spawn = cave_floor_find (fresh, CAVE_OBJECT_SPAWN);
  if (spawn != NULL && !cave_floor_is_blocked (fresh, spawn->cell))
    cave_tunnel_everywhere (fresh, spawn->cell);
}
