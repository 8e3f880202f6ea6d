/* Building a room, and marking one. */
#include "edit/floors.h"
#include "edit/stroke-private.h"

/* A longer stretch of open ground beside a wall gets one door, in its middle. */
#define WIDEST_GATE 3

static CaveRoom *
add_room (const CaveStroke *stroke, CaveArea area)
{
  CaveRoom *room = cave_room_new (CAVE_ROOM_BATTLE, area);

  return cave_document_insert (stroke->document, stroke->floor, "rooms", G_MAXUINT, room) ? room
                                                                                          : NULL;
}

static void
begin_marking (CaveStroke *stroke)
{
  int index = cave_floor_room_at (stroke->floor, stroke->first);

  stroke->selection = (CaveSelection){ NULL };
  stroke->is_drawing = index < 0;

  if (index >= 0)
    stroke->selection.room = stroke->floor->rooms->pdata[index];
  else if (cave_grid_contains (stroke->floor->tiles, stroke->first))
    stroke->selection.room = add_room (stroke, cave_cell_area (stroke->first));
}

static void
extend_marking (CaveStroke *stroke, CaveCell cell)
{
  const CaveGrid *tiles = stroke->floor->tiles;
  CaveRoom *room = stroke->selection.room;
  CaveArea area;

  if (room == NULL || !stroke->has_moved)
    return;

  area = cave_area_moved (room->area, cave_cell_sub (cell, stroke->last));
  area.x = CLAMP (area.x, 0, MAX (tiles->width - area.width, 0));
  area.y = CLAMP (area.y, 0, MAX (tiles->height - area.height, 0));
  cave_edit_set_area (stroke->document, room,
                      stroke->is_drawing ? cave_stroke_area (stroke, cell) : area);
}

const CaveToolClass cave_room_class = { begin_marking, extend_marking };

/* Whatever stood in the wall's way keeps its tile, and serves as the door. */
static void
add_door (const CaveStroke *stroke, CaveCell cell)
{
  const CaveObject *there = cave_floor_object_at (stroke->floor, cell);

  cave_document_paint (stroke->document, stroke->floor, cave_cell_area (cell), CAVE_TILE_OPEN);
  if (there == NULL || cave_object_is (there, CAVE_TRAIT_OVERLAY))
    cave_document_insert (stroke->document, stroke->floor, "objects", G_MAXUINT,
                          cave_object_new (CAVE_OBJECT_DOOR, cell));
}

static gboolean
has_door (const CaveFloor *floor, CaveCell cell)
{
  const CaveObject *object = cave_floor_object_at (floor, cell);

  return object != NULL && object->type == CAVE_OBJECT_DOOR;
}

/* `stretch` is a part of the wall that has open ground outside it. From the side, a door is at the
 * foot of a wall. */
static void
open_stretch (const CaveStroke *stroke, CaveArea stretch)
{
  gboolean had_door = FALSE;

  CAVE_FOREACH_CELL (cell, stretch)
    if (has_door (stroke->floor, cell))
      {
        add_door (stroke, cell);
        had_door = TRUE;
      }

  if (had_door)
    return;

  if (cave_floor_is_side_on (stroke->floor))
    stretch = cave_area_edge (stretch, CAVE_SIDE_DOWN);
  else if (stretch.width * stretch.height > WIDEST_GATE)
    stretch = cave_cell_area (cave_cell_at (cave_area_centre (stretch)));

  CAVE_FOREACH_CELL (cell, stretch)
    add_door (stroke, cell);
}

/* Returns whether there is any door in that side. */
static gboolean
open_side (const CaveStroke *stroke, CaveArea inside, CaveSide side)
{
  CaveCell out = cave_side_step (side);
  CaveArea wall = cave_area_moved (cave_area_edge (inside, side), out);
  CaveArea stretch = { 0 };
  gboolean is_open = FALSE;

  CAVE_FOREACH_CELL (cell, wall)
    {
      CaveCell next = cave_cell (cell.x + (out.x == 0), cell.y + (out.y == 0));

      if (cave_floor_is_blocked (stroke->floor, cave_cell_add (cell, out)))
        continue;

      stretch = cave_area_is_empty (stretch) ? cave_cell_area (cell)
                                             : cave_area_union (stretch, cave_cell_area (cell));
      if (!cave_area_contains (wall, next) ||
          cave_floor_is_blocked (stroke->floor, cave_cell_add (next, out)))
        {
          open_stretch (stroke, stretch);
          stretch = (CaveArea){ 0 };
          is_open = TRUE;
        }
    }

  return is_open;
}

static int
count_steps (CaveCell a, CaveCell b)
{
  return abs (a.x - b.x) + abs (a.y - b.y);
}

/* With a door wherever it breaks into a room that is there already. */
static void
dig (const CaveStroke *stroke, CaveArea corridor)
{
  const GPtrArray *rooms = stroke->floor->rooms;

  CAVE_FOREACH_CELL (cell, corridor)
    for (guint i = 0; i < rooms->len && cave_floor_is_blocked (stroke->floor, cell); i++)
      if (count_steps (cell, cave_area_clamp (((CaveRoom *) rooms->pdata[i])->area, cell)) == 1)
        add_door (stroke, cell);

  cave_document_paint (stroke->document, stroke->floor, corridor, CAVE_TILE_OPEN);
}

/* For a room in solid rock: a door, and a corridor with one bend to the nearest open ground. */
static void
dig_out (const CaveStroke *stroke, CaveArea inside)
{
  CaveArea whole = cave_grid_area (stroke->floor->tiles), box = cave_area_grown (inside, 1);
  CaveCell goal = { 0 }, from, bend, door;
  int least = G_MAXINT;

  /* Those off a corner come last, as the corridor would run along the wall. */
  CAVE_FOREACH_CELL (cell, whole)
    {
      CaveCell near = cave_area_clamp (inside, cell);
      int steps = count_steps (cell, near) + (cell.x != near.x && cell.y != near.y ? 2 : 0);

      if (steps < least && !cave_area_contains (box, cell) &&
          !cave_floor_is_blocked (stroke->floor, cell))
        {
          least = steps;
          goal = cell;
        }
    }

  if (least == G_MAXINT)
    return;

  from = cave_area_clamp (inside, goal);
  bend = abs (goal.x - from.x) > abs (goal.y - from.y) ? cave_cell (goal.x, from.y)
                                                       : cave_cell (from.x, goal.y);
  door = cave_area_clamp (box, bend);
  dig (stroke, cave_area_between (door, bend));
  dig (stroke, cave_area_between (bend, goal));
  add_door (stroke, door);
}

/* The drag spans the walls. */
static void
extend_building (CaveStroke *stroke, CaveCell cell)
{
  CaveArea box = cave_stroke_area (stroke, cell), inside = cave_area_grown (box, -1);
  gboolean is_side_on = cave_floor_is_side_on (stroke->floor), is_open = FALSE;

  cave_document_revert (stroke->document);
  stroke->selection = (CaveSelection){ NULL };
  if (cave_area_is_empty (inside))
    return;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    cave_document_paint (stroke->document, stroke->floor, cave_area_edge (box, side),
                         CAVE_TILE_WALL);
  cave_document_paint (stroke->document, stroke->floor, inside, CAVE_TILE_OPEN);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (!is_side_on || cave_side_step (side).x != 0)
      is_open |= open_side (stroke, inside, side);

  if (!is_open && !is_side_on)
    dig_out (stroke, inside);

  stroke->selection.room = add_room (stroke, inside);
}

const CaveToolClass cave_build_class = { NULL, extend_building };
