#include "edit/stroke.h"

#include "edit/floors.h"

CaveObject *
cave_tool_new_object (const CaveTool *tool, CaveCell cell)
{
  CaveObject *object = cave_object_new (tool->object, cell);

  object->locked = tool->locked;

  if (tool->object == CAVE_OBJECT_ENEMY)
    object->kind = tool->name;
  else if (tool->object == CAVE_OBJECT_PICKUP)
    object->item = tool->name;

  return object;
}

/* A tint goes on any tile, and shares it. */
static gboolean
is_tint (const CaveObject *object)
{
  return object->type == CAVE_OBJECT_TINT;
}

static void
move_held (CaveStroke *self, CaveCell cell)
{
  const CaveObject *other = cave_floor_object_at (self->floor, cell);

  if (self->held == NULL || !cave_grid_contains (self->floor->tiles, cell) ||
      (!is_tint (self->held) &&
       (cave_floor_is_solid (self->floor, cell) || (other != NULL && !is_tint (other)))))
    return;

  cave_document_set (self->document, self->held, "x", (CaveValue){ .integer = cell.x });
  cave_document_set (self->document, self->held, "y", (CaveValue){ .integer = cell.y });
}

static void
place (CaveStroke *self, CaveCell cell)
{
  CaveFloor *floor = self->floor;

  if (!cave_grid_contains (floor->tiles, cell))
    return;

  /* A floor has one spawn, so placing it again moves it. */
  if (self->tool.object == CAVE_OBJECT_SPAWN)
    self->held = cave_floor_find (floor, CAVE_OBJECT_SPAWN);

  if (self->held == NULL)
    {
      CaveObject *object = cave_tool_new_object (&self->tool, cell);

      if (!cave_document_insert (self->document, floor, "objects", G_MAXUINT, object))
        return;
      self->held = object;
      self->is_drawing = is_tint (object);
    }

  if (cave_floor_is_solid (floor, cell) && !is_tint (self->held))
    cave_document_paint (self->document, floor, cell, CAVE_TILE_OPEN);
  move_held (self, cell);
}

static void
apply (CaveStroke *self, CaveCell cell)
{
  if (self->tool.type == CAVE_TOOL_PAINT)
    cave_document_paint (self->document, self->floor, cell, self->tool.tile);
  else if (self->is_drawing)
    return;
  else if (self->tool.type != CAVE_TOOL_ERASE)
    move_held (self, cell);
  else if (!cave_document_remove (self->document, self->floor, "objects",
                                  cave_floor_object_at (self->floor, cell)))
    cave_document_paint (self->document, self->floor, cell, CAVE_TILE_OPEN);
}

/* Clicking what the tool would place anyway picks that up, with its settings. */
static gboolean
would_replace (const CaveTool *tool, const CaveObject *object)
{
  const char *name = object->type == CAVE_OBJECT_PICKUP ? object->item : object->kind;

  return object->type != CAVE_OBJECT_SPAWN && object->type != CAVE_OBJECT_EXIT &&
         (object->type != tool->object || name != tool->name || object->locked != tool->locked);
}

/* Tints and other objects are placed without regard to each other. */
static CaveObject *
find_for_tool (const CaveFloor *floor, const CaveTool *tool, CaveCell cell)
{
  if (tool->type != CAVE_TOOL_PLACE)
    return cave_floor_object_at (floor, cell);

  for (guint i = floor->objects->len; i > 0; i--)
    {
      CaveObject *object = floor->objects->pdata[i - 1];

      if (cave_cell_equal (object->cell, cell) &&
          is_tint (object) == (tool->object == CAVE_OBJECT_TINT))
        return object;
    }

  return NULL;
}

static void
grab_room (CaveStroke *self, CaveCell cell)
{
  int index = cave_floor_room_at (self->floor, cell);

  if (index >= 0)
    self->room = self->floor->rooms->pdata[index];
  else if (cave_grid_contains (self->floor->tiles, cell))
    {
      CaveRoom *room = cave_room_new (CAVE_ROOM_BATTLE, cave_cell_area (cell));

      self->is_drawing =
        cave_document_insert (self->document, self->floor, "rooms", G_MAXUINT, room);
      self->room = self->is_drawing ? room : NULL;
    }
}

static CaveArea
dragged_area (const CaveStroke *self, CaveCell cell)
{
  return cave_area_overlap (cave_area_union (cave_cell_area (self->first), cave_cell_area (cell)),
                            cave_grid_area (self->floor->tiles));
}

static void
drag_room (CaveStroke *self, CaveCell cell)
{
  const CaveGrid *tiles = self->floor->tiles;
  CaveArea area = self->room->area;

  if (self->is_drawing)
    area = dragged_area (self, cell);
  else
    {
      area.x = CLAMP (area.x + cell.x - self->last.x, 0, MAX (tiles->width - area.width, 0));
      area.y = CLAMP (area.y + cell.y - self->last.y, 0, MAX (tiles->height - area.height, 0));
    }

  cave_edit_set_area (self->document, self->room, area);
}

static void
plot_route (CaveStroke *self, CaveCell cell, CaveObject *selection)
{
  CaveObject *here = cave_floor_object_at (self->floor, cell);

  if (here != NULL && here->type == CAVE_OBJECT_ENEMY && here != selection)
    self->held = here;
  else if (selection != NULL && selection->type == CAVE_OBJECT_ENEMY)
    {
      self->held = selection;

      if (cave_grid_contains (self->floor->tiles, cell))
        cave_edit_toggle_stop (self->document, selection, cell);
    }
}

CaveStroke
cave_stroke_begin (CaveDocument *document, CaveFloor *floor, CaveTool tool, CaveCell cell,
                   CaveObject *selection)
{
  CaveStroke self = { document, floor, tool, cell, cell };

  cave_document_begin (document);

  if (tool.type == CAVE_TOOL_PAINT || tool.type == CAVE_TOOL_ERASE)
    apply (&self, cell);
  else if (tool.type == CAVE_TOOL_ROOM)
    grab_room (&self, cell);
  else if (tool.type == CAVE_TOOL_ROUTE)
    plot_route (&self, cell, selection);
  else
    self.held = find_for_tool (floor, &tool, cell);

  if (tool.type == CAVE_TOOL_PLACE && self.held != NULL && would_replace (&tool, self.held))
    cave_document_remove (document, floor, "objects", g_steal_pointer (&self.held));

  if (tool.type == CAVE_TOOL_PLACE && self.held == NULL)
    place (&self, cell);

  cave_document_announce (document);
  return self;
}

void
cave_stroke_extend (CaveStroke *self, CaveCell cell)
{
  int wide = abs (cell.x - self->last.x), high = abs (cell.y - self->last.y);

  if (wide + high == 0 || self->tool.type == CAVE_TOOL_ROUTE)
    return;

  if (self->room != NULL)
    drag_room (self, cell);
  else if (self->is_drawing)
    cave_edit_set_area (self->document, self->held, dragged_area (self, cell));

  /* Four-way steps, since nothing walks along a corridor that touches only at its corners. */
  for (int across = 0, down = 0; across < wide || down < high;)
    {
      if ((gint64) (2 * across + 1) * high < (gint64) (2 * down + 1) * wide)
        {
          self->last.x += cell.x > self->last.x ? 1 : -1;
          across++;
        }
      else
        {
          self->last.y += cell.y > self->last.y ? 1 : -1;
          down++;
        }

      apply (self, self->last);
    }

  cave_document_announce (self->document);
}

void
cave_stroke_end (CaveStroke *self)
{
  if (self->document != NULL)
    cave_document_end (g_steal_pointer (&self->document));
}
