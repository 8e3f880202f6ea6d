/* Building a room, and marking one. */
#include "edit/floors.h"
#include "edit/rooms/corridor.h"
#include "edit/rooms/fit.h"
#include "edit/rooms/walls.h"
#include "edit/stroke-private.h"

/* A wider passage that ends at a wall gets one door, in its middle. */
#define WIDEST_GATE 3

static CaveRoom *
add_room (const CaveStroke *stroke, CaveArea area)
{
  CaveRoom *room = cave_room_new (stroke->tool.room, area);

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
is_open (const CaveStroke *stroke, CaveCell cell)
{
  return !cave_floor_is_blocked (stroke->floor, cell);
}

/* `steps` from the tile along a wall that faces `side`, clockwise, and `out` away from it. */
static CaveCell
step_from (CaveCell cell, CaveSide side, int steps, int out)
{
  CaveCell away = cave_side_step (side);

  return cave_cell (cell.x + away.x * out - away.y * steps, cell.y + away.y * out + away.x * steps);
}

/* Clockwise for 1, and the other way for −1. */
static CaveCell
end_of (CaveArea stretch, CaveSide side, int way)
{
  return cave_area_clamp (stretch,
                          step_from (cave_area_corner (stretch), side, way * CAVE_LONGEST_SIDE, 0));
}

/* Whether what lies outside the stretch is the end of a passage, and just as wide. */
static gboolean
is_mouth (const CaveStroke *stroke, CaveArea stretch, CaveSide side)
{
  CaveCell first = end_of (stretch, side, -1), last = end_of (stretch, side, 1);

  return !is_open (stroke, step_from (first, side, -1, 1)) &&
         !is_open (stroke, step_from (last, side, 1, 1)) &&
         cave_floor_room_at (stroke->floor, step_from (first, side, 0, 1)) < 0;
}

/* Whether the ground outside goes round a corner to a longer stretch, which has the door. */
static gboolean
is_remnant (const CaveStroke *stroke, CaveArea inside, CaveArea stretch, CaveSide side)
{
  gboolean goes_round = FALSE;

  if (stretch.width * stretch.height >= WIDEST_GATE ||
      (cave_side_step (side).x != 0 ? inside.width : inside.height) < WIDEST_GATE)
    return FALSE;

  for (int way = -1; way <= 1 && !goes_round; way += 2)
    {
      CaveCell end = end_of (stretch, side, way);

      goes_round = is_open (stroke, step_from (end, side, way, 1));
      for (int out = 1; out >= -WIDEST_GATE && goes_round; out--)
        goes_round = is_open (stroke, step_from (end, side, 2 * way, out));
    }

  return goes_round;
}

/* A neighbour's door, which may have a lock or wires, goes to the middle of what the two share. */
static void
centre_shared_door (const CaveStroke *stroke, CaveArea stretch, CaveSide side)
{
  CaveCell middle = cave_cell_at (cave_area_centre (stretch));
  CaveObject *door = NULL;
  int count = 0;

  CAVE_FOREACH_CELL (cell, stretch)
    if (cave_has_door_at (stroke->floor, cell))
      {
        door = cave_floor_object_at (stroke->floor, cell);
        count++;
      }

  if (count == 1 && cave_floor_object_at (stroke->floor, middle) == NULL &&
      cave_floor_room_at (stroke->floor, step_from (middle, side, 0, 1)) >= 0)
    cave_edit_set_cell (stroke->document, door, middle);
}

/* `stretch` is a part of the wall that has open ground outside it. From the side, a door is at the
 * foot of a wall. */
static void
open_stretch (const CaveStroke *stroke, CaveArea inside, CaveArea stretch, CaveSide side)
{
  gboolean had_door = FALSE;

  if (!cave_floor_is_side_on (stroke->floor))
    centre_shared_door (stroke, stretch, side);

  CAVE_FOREACH_CELL (cell, stretch)
    if (cave_has_door_at (stroke->floor, cell))
      {
        add_door (stroke, cell);
        had_door = TRUE;
      }

  if (had_door)
    return;

  if (cave_floor_is_side_on (stroke->floor))
    stretch = cave_area_edge (stretch, CAVE_SIDE_DOWN);
  else if (is_remnant (stroke, inside, stretch, side))
    return;
  else if (stretch.width * stretch.height > WIDEST_GATE || !is_mouth (stroke, stretch, side))
    stretch = cave_cell_area (cave_cell_at (cave_area_centre (stretch)));

  CAVE_FOREACH_CELL (cell, stretch)
    add_door (stroke, cell);
}

/* Returns whether there is any door in that side. */
static gboolean
open_side (const CaveStroke *stroke, CaveArea inside, CaveSide side)
{
  CaveCell out = cave_side_step (side);
  CaveArea wall = cave_wall_beside (inside, side);
  CaveArea stretch = { 0 };
  gboolean has_way = FALSE;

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
          open_stretch (stroke, inside, stretch, side);
          stretch = (CaveArea){ 0 };
          has_way = TRUE;
        }
    }

  return has_way;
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

/* For a room in solid rock. */
static void
dig_out (const CaveStroke *stroke, CaveArea inside)
{
  CaveWayOut way;

  if (!cave_find_way_out (stroke->floor, inside, &way))
    return;

  add_door (stroke, way.door);
  dig (stroke, cave_area_between (way.door, way.bend));
  dig (stroke, cave_area_between (way.bend, way.last));
}

/* Whether it was in the wall of a room that the new one has swallowed, and now stands alone. */
static gboolean
is_stranded (const CaveStroke *stroke, CaveArea inside, CaveCell door)
{
  const GPtrArray *rooms = stroke->floor->rooms;

  for (guint i = 0; i < rooms->len && cave_area_contains (inside, door); i++)
    if (cave_area_holds (inside, ((const CaveRoom *) rooms->pdata[i])->area) &&
        cave_room_has_door (rooms->pdata[i], door))
      return TRUE;

  return FALSE;
}

/* Stranded doors, and those that are walled up. One with a lock or wires is left for the designer.
 */
static void
remove_idle_doors (const CaveStroke *stroke, CaveArea inside)
{
  const GPtrArray *objects = stroke->floor->objects;

  for (guint i = objects->len; i > 0; i--)
    {
      const CaveObject *door = objects->pdata[i - 1];

      if (door->type == CAVE_OBJECT_DOOR && !door->locked && door->id == NULL &&
          door->when == NULL && cave_area_contains (cave_area_grown (inside, 1), door->cell) &&
          (!is_open (stroke, door->cell) || is_stranded (stroke, inside, door->cell)))
        cave_document_remove (stroke->document, stroke->floor, "objects", door);
    }
}

/* A room that is built over keeps its mark, and so its wires. Of several, the last does. */
static CaveRoom *
mark_built_room (const CaveStroke *stroke, CaveArea inside)
{
  const GPtrArray *rooms = stroke->floor->rooms;
  CaveRoom *kept = NULL;

  for (guint i = rooms->len; i > 0; i--)
    {
      CaveRoom *room = rooms->pdata[i - 1];

      if (cave_area_holds (inside, room->area) && kept == NULL)
        kept = room;
      else if (cave_area_holds (inside, room->area))
        cave_document_remove (stroke->document, stroke->floor, "rooms", room);
    }

  if (kept == NULL)
    return add_room (stroke, inside);

  cave_edit_set_area (stroke->document, kept, inside);
  cave_document_set (stroke->document, kept, "kind",
                     (CaveValue){ .integer = (int) stroke->tool.room });
  return kept;
}

/* What stands in the open where a wall is to be steps inside, if there is room for it there. */
static void
clear_way_for_walls (const CaveStroke *stroke, CaveArea inside)
{
  for (guint i = 0; i < stroke->floor->objects->len; i++)
    {
      CaveObject *object = stroke->floor->objects->pdata[i];
      CaveCell within = cave_area_clamp (inside, object->cell);

      if (cave_area_contains (cave_area_grown (inside, 1), object->cell) &&
          !cave_object_is (object, CAVE_TRAIT_OVERLAY | CAVE_TRAIT_BLOCKS) &&
          !cave_floor_is_solid (stroke->floor, object->cell) &&
          cave_floor_object_at (stroke->floor, within) == NULL)
        cave_edit_set_cell (stroke->document, object, within);
    }
}

/* The drag spans the walls. */
static void
extend_building (CaveStroke *stroke, CaveCell cell)
{
  CaveArea box = cave_stroke_area (stroke, cell), inside = cave_area_grown (box, -1);
  gboolean is_side_on = cave_floor_is_side_on (stroke->floor), has_way = FALSE;

  cave_document_revert (stroke->document);
  stroke->selection = (CaveSelection){ NULL };
  if (cave_area_is_empty (inside))
    return;

  box = cave_fit_room (stroke->floor, box);
  inside = cave_area_grown (box, -1);
  clear_way_for_walls (stroke, inside);
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    cave_document_paint (stroke->document, stroke->floor, cave_area_edge (box, side),
                         CAVE_TILE_WALL);
  cave_document_paint (stroke->document, stroke->floor, inside, CAVE_TILE_OPEN);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (!is_side_on || cave_side_step (side).x != 0)
      has_way |= open_side (stroke, inside, side);

  if (!has_way && !is_side_on)
    dig_out (stroke, inside);

  remove_idle_doors (stroke, inside);
  stroke->selection.room = mark_built_room (stroke, inside);
}

const CaveToolClass cave_build_class = { NULL, extend_building };
