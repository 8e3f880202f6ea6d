#include "analyze/advice/room-trial.h"

#include "analyze/reach/explorer.h"
#include "dungeon/extract.h"
#include "dungeon/parts/ids.h"
#include "dungeon/parts/transform.h"

/* Objects that are wholly within, and no rooms. */
static gboolean
is_within (gpointer part, gpointer inside)
{
  cave_part_revise_stops (part, cave_stop_clamp, inside);
  return !cave_record_is (part, &cave_room_schema) &&
         cave_area_holds (*(const CaveArea *) inside, cave_part_area (part));
}

static CaveFloor *
cut_out (const CaveFloor *painted, const CaveRoom *room, CaveArea area)
{
  CaveArea whole = cave_area_grown (area, 1), inside = { 1, 1, area.width, area.height };
  gboolean has_pit =
    cave_floor_is_side_on (painted) && area.y + area.height == painted->tiles->height;
  CaveFloor *floor = cave_floor_copy_parts (
    painted, cave_transform_to_corner (cave_area_corner (whole)), is_within, &inside);
  CaveRoom *copy = cave_record_copy (room);

  copy->area = inside;
  g_ptr_array_add (floor->rooms, copy);
  cave_floor_drop_dangling (floor, NULL);

  floor->view = painted->view;
  floor->gravity = painted->gravity;
  floor->difficulty = painted->difficulty;
  floor->tiles = cave_grid_new (whole.width, whole.height - has_pit, CAVE_TILE_WALL);
  CAVE_FOREACH_CELL (cell, area)
    cave_grid_set (floor->tiles, cave_cell_sub (cell, cave_area_corner (whole)),
                   cave_grid_get (painted->tiles, cell));

  return floor;
}

static gboolean
is_by_an_opening (const CaveFloor *painted, CaveArea area, CaveCell cell)
{
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell beside = cave_cell_add (cell, cave_side_step (side));

      if (!cave_area_contains (area, beside) && !cave_floor_is_solid (painted, beside))
        return TRUE;
    }

  return FALSE;
}

typedef struct
{
  const CaveFloor *painted;
  CaveArea area; /* The room's, on that floor. */
  CaveFloor *trial;
} Cut;

/* On the free tile that is nearest to a tile of the trial, or by an opening if it can be: the
 * nearest such, or the furthest. FALSE if no tile is free. */
static gboolean
place (const Cut *self, CaveObjectType type, CaveCell from, gboolean is_far)
{
  g_autoptr (CaveGrid) terrain = cave_floor_copy_terrain (self->trial);
  CaveCell best = CAVE_NOWHERE, offset = cave_cell (1 - self->area.x, 1 - self->area.y);
  int least = G_MAXINT;

  for (guint i = 0; i < self->trial->objects->len; i++)
    {
      const CaveObject *object = self->trial->objects->pdata[i];

      if (!cave_object_is (object, CAVE_TRAIT_OVERLAY))
        cave_grid_set (terrain, object->cell, CAVE_TILE_LAVA);
    }

  CAVE_FOREACH_CELL (cell, self->area)
    {
      CaveCell own = cave_cell_add (cell, offset);
      int distance = cave_cell_distance (own, from);
      int cost = is_by_an_opening (self->painted, self->area, cell)
                   ? (is_far ? -distance : distance) - 4 * CAVE_LONGEST_SIDE
                   : distance;

      if (cost < least && cave_can_stand (self->trial, terrain, own))
        {
          least = cost;
          best = own;
        }
    }

  return least < G_MAXINT && cave_floor_add (self->trial, type, best) != NULL;
}

static CaveFloor *
isolate_room (const CaveFloor *painted, const CaveRoom *room)
{
  const CaveObject *spawn = cave_floor_find (painted, CAVE_OBJECT_SPAWN);
  CaveArea area = cave_area_overlap (room->area, cave_grid_area (painted->tiles));
  g_autoptr (CaveFloor) trial = cave_area_is_empty (area) ? NULL : cut_out (painted, room, area);
  const Cut cut = { painted, area, trial };
  CaveCell origin = spawn != NULL ? spawn->cell : cave_cell (0, 0);

  if (trial == NULL ||
      (cave_floor_find (trial, CAVE_OBJECT_SPAWN) == NULL &&
       !place (&cut, CAVE_OBJECT_SPAWN, cave_cell (origin.x - area.x + 1, origin.y - area.y + 1),
               FALSE)) ||
      (!cave_floor_has (trial, CAVE_TRAIT_WAY_OUT) &&
       !place (&cut, CAVE_OBJECT_EXIT, cave_floor_find (trial, CAVE_OBJECT_SPAWN)->cell, TRUE)))
    return NULL;

  return g_steal_pointer (&trial);
}

CaveDungeon *
cave_room_trial_new (const CaveDungeon *dungeon, int number, const CaveFloor *painted, int room)
{
  CaveFloor *floor = room == CAVE_WHOLE_FLOOR ? cave_record_copy (painted)
                                              : isolate_room (painted, painted->rooms->pdata[room]);
  CaveDungeon *self;

  if (floor == NULL)
    return NULL;

  for (guint i = 0; i < floor->objects->len; i++)
    if (((CaveObject *) floor->objects->pdata[i])->type == CAVE_OBJECT_EXIT)
      ((CaveObject *) floor->objects->pdata[i])->to_floor = 0;

  floor->depth = cave_dungeon_depth (dungeon, number);
  self = cave_dungeon_extract_rules (dungeon);
  g_clear_pointer (&self->name, g_free);
  g_ptr_array_add (self->floors, floor);
  return self;
}
