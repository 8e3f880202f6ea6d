#include "edit/clip.h"

#include <glib/gi18n.h>

#include "dungeon/extract.h"

gboolean
cave_clip_takes (CaveArea area, const CaveObject *object)
{
  return cave_area_holds (area, cave_object_area (object));
}

CaveFloor *
cave_clip_new (const CaveFloor *floor, CaveArea area)
{
  CaveFloor *self = cave_record_new (&cave_floor_schema, 0);
  CaveCell shift = { -area.x, -area.y };

  self->view = floor->view;
  self->tiles = cave_grid_cut (floor->tiles, area);

  for (guint i = 0; i < floor->objects->len; i++)
    if (cave_clip_takes (area, floor->objects->pdata[i]))
      {
        CaveObject *object = cave_record_copy (floor->objects->pdata[i]);

        object->cell = cave_cell_add (object->cell, shift);
        for (int j = 0; object->route != NULL && j < object->route->count; j++)
          object->route->stops[j] = cave_cell_add (object->route->stops[j], shift);
        g_ptr_array_add (self->objects, object);
      }

  for (guint i = 0; i < floor->rooms->len; i++)
    if (cave_area_holds (area, ((const CaveRoom *) floor->rooms->pdata[i])->area))
      {
        CaveRoom *room = cave_record_copy (floor->rooms->pdata[i]);

        room->area = cave_area_moved (room->area, shift);
        g_ptr_array_add (self->rooms, room);
      }

  return self;
}

/* `grid` is as it was before. */
static CaveCell
turn_cell (const CaveGrid *grid, CaveCell cell, CaveTurn turn)
{
  CaveCell far = { grid->width - 1 - cell.x, grid->height - 1 - cell.y };

  if (turn == CAVE_FLIP_ACROSS || turn == CAVE_FLIP_DOWN)
    return turn == CAVE_FLIP_ACROSS ? cave_cell (far.x, cell.y) : cave_cell (cell.x, far.y);

  return turn == CAVE_TURN_RIGHT ? cave_cell (far.y, cell.x) : cave_cell (cell.y, far.x);
}

static CaveArea
turn_area (const CaveGrid *grid, CaveArea area, CaveTurn turn)
{
  CaveCell last = { area.x + area.width - 1, area.y + area.height - 1 };

  return cave_area_between (turn_cell (grid, cave_area_corner (area), turn),
                            turn_cell (grid, last, turn));
}

static CaveSide
turn_side (CaveSide side, CaveTurn turn)
{
  if (turn == CAVE_TURN_RIGHT || turn == CAVE_TURN_LEFT)
    return (side + (turn == CAVE_TURN_RIGHT ? 1 : 3)) % CAVE_N_SIDES;

  return (cave_side_step (side).x != 0) == (turn == CAVE_FLIP_ACROSS) ? cave_side_opposite (side)
                                                                      : side;
}

static void
turn_object (const CaveGrid *grid, CaveObject *object, CaveTurn turn)
{
  cave_object_set_area (object, turn_area (grid, cave_object_area (object), turn));

  for (int i = 0; object->route != NULL && i < object->route->count; i++)
    object->route->stops[i] = turn_cell (grid, object->route->stops[i], turn);

  if (object->type == CAVE_OBJECT_DARTS)
    object->facing = turn_side (object->facing, turn);
}

void
cave_clip_turn (CaveFloor *self, CaveTurn turn)
{
  g_autoptr (CaveGrid) old = self->tiles;
  CaveArea before = cave_grid_area (old), after = turn_area (old, before, turn);

  self->tiles = cave_grid_new (after.width, after.height, CAVE_TILE_WALL);

  CAVE_FOREACH_CELL (cell, before)
    cave_grid_set (self->tiles, turn_cell (old, cell, turn), cave_grid_get (old, cell));

  for (guint i = 0; i < self->objects->len; i++)
    turn_object (old, self->objects->pdata[i], turn);

  for (guint i = 0; i < self->rooms->len; i++)
    {
      CaveRoom *room = self->rooms->pdata[i];

      room->area = turn_area (old, room->area, turn);
    }
}

CaveArea
cave_clip_centred (const CaveFloor *self, CaveCell cell)
{
  const CaveGrid *tiles = self->tiles;

  return (CaveArea){ cell.x - tiles->width / 2, cell.y - tiles->height / 2, tiles->width,
                     tiles->height };
}

/* A file has no negative places, so a stop before the clip's corner goes round to the far end. */
static int
wrap (int place, int side)
{
  return (place % CAVE_LONGEST_SIDE + CAVE_LONGEST_SIDE) % CAVE_LONGEST_SIDE;
}

static int
unwrap (int place, int side)
{
  return place >= (side + CAVE_LONGEST_SIDE) / 2 ? place - CAVE_LONGEST_SIDE : place;
}

static void
map_stops (CaveFloor *clip, int (*func) (int place, int side))
{
  for (guint i = 0; i < clip->objects->len; i++)
    {
      CaveRoute *route = ((CaveObject *) clip->objects->pdata[i])->route;

      for (int j = 0; route != NULL && j < route->count; j++)
        route->stops[j] = cave_cell (func (route->stops[j].x, clip->tiles->width),
                                     func (route->stops[j].y, clip->tiles->height));
    }
}

char *
cave_clip_to_text (const CaveFloor *self, const CaveDungeon *from)
{
  CaveFloor *copy = cave_record_copy (self);
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_extract (from, copy);
  g_autoptr (GBytes) bytes = NULL;

  map_stops (copy, wrap);
  bytes = cave_record_serialize (dungeon);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

CaveDungeon *
cave_clip_from_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (CaveDungeon) dungeon = cave_record_parse (&cave_dungeon_schema, bytes, NULL, NULL);

  if (dungeon != NULL && cave_dungeon_floor (dungeon, 1)->tiles != NULL)
    {
      map_stops (cave_dungeon_floor (dungeon, 1), unwrap);
      return g_steal_pointer (&dungeon);
    }

  g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                       _ ("The clipboard holds no piece of a floor"));
  return NULL;
}
