#include "generate/splice.h"

#include "dungeon/parts/ids.h"
#include "dungeon/parts/transform.h"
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
drop_rooms (CaveFloor *fresh, const CaveFloor *kept)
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
}

static gboolean
is_kept (gpointer part, gpointer floor)
{
  return cave_record_is (part, &cave_object_schema)
           ? is_locked (floor, ((const CaveObject *) part)->cell)
           : is_held_by_a_lock (floor, part);
}

/* Whether the floor needs one such object, wherever it has to stand. */
static gboolean
is_vital (const CaveObject *object)
{
  return cave_object_is (object, CAVE_TRAIT_ESSENTIAL | CAVE_TRAIT_WAY_OUT);
}

/* Any way out stands in for any other. */
static gboolean
has_stand_in (const CaveFloor *floor, const CaveObject *object)
{
  return cave_object_is (object, CAVE_TRAIT_WAY_OUT)
           ? cave_floor_has (floor, CAVE_TRAIT_WAY_OUT)
           : cave_floor_find (floor, object->type) != NULL;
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

static CaveStopFate
avoid_locks (CaveCell *stop, gconstpointer floor)
{
  return is_locked (floor, *stop) ? CAVE_STOP_DROP_ROUTE : CAVE_STOP_KEEP;
}

static void
drop_objects (CaveFloor *fresh, const CaveFloor *locked)
{
  for (guint i = fresh->objects->len; i > 0; i--)
    {
      CaveObject *object = fresh->objects->pdata[i - 1];

      if (is_vital (object) ? has_stand_in (locked, object) : is_locked (fresh, object->cell))
        g_ptr_array_remove_index (fresh->objects, i - 1);
      else if (is_locked (fresh, object->cell))
        move_out_of_locks (fresh, object);
      else
        cave_part_revise_stops (object, avoid_locks, fresh);
    }
}

static void
swap_parts (CaveFloor *fresh, const CaveFloor *kept)
{
  g_autoptr (CaveFloor) locked =
    cave_floor_copy_parts (kept, CAVE_TRANSFORM_NONE, is_kept, (gpointer) kept);

  drop_rooms (fresh, kept);
  drop_objects (fresh, locked);
  g_ptr_array_set_size (locked->rooms,
                        (int) MIN (locked->rooms->len, CAVE_MOST_ROOMS - fresh->rooms->len));

  /* The designer's ids stay, and the generator's make way. */
  cave_floor_drop_dangling (locked, NULL);
  cave_floor_relink (fresh, locked, FALSE);

  cave_record_list_extend (fresh->rooms, locked->rooms);
  cave_record_list_extend (fresh->objects, locked->objects);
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
  swap_parts (fresh, kept);

  for (guint i = 0; i < fresh->locked_areas->len; i++)
    for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
      extend_openings (fresh, cave_floor_locked_area (fresh, i), side);

  spawn = cave_floor_find (fresh, CAVE_OBJECT_SPAWN);
  if (spawn != NULL && !cave_floor_is_blocked (fresh, spawn->cell))
    cave_tunnel_everywhere (fresh, spawn->cell);
}
