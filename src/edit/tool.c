#include "edit/tool.h"

const char *const cave_tool_names[] = { "move", "erase", "paint", "line",   "rectangle", "ellipse",
                                        "fill", "pick",  "place", "select", "stamp",     "build",
                                        "room", "route", "wire",  NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (cave_tool_names) == CAVE_N_TOOLS + 1);

CaveObject *
cave_tool_new_object (const CaveTool *self, CaveCell cell)
{
  CaveObject *object = cave_object_new (self->object, cell);

  object->locked = self->locked;
  cave_object_set_name (object, self->name);
  if (cave_tool_places_a_patch (self))
    object->tile = (int) self->becomes;

  return object;
}

void
cave_tool_take_tile (CaveTool *self, CaveTile tile)
{
  self->type = cave_tool_paints (self) ? self->type : CAVE_TOOL_PAINT;
  self->tile = tile;
}

void
cave_tool_take_object (CaveTool *self, const CaveObject *object)
{
  self->type = CAVE_TOOL_PLACE;
  self->object = object->type;
  self->name = cave_object_get_name (object);
  self->locked = object->locked;
  if (cave_tool_places_a_patch (self))
    self->becomes = (CaveTile) object->tile;
}

gboolean
cave_tool_places (const CaveTool *self, const CaveObject *object)
{
  return self->type == CAVE_TOOL_PLACE && object->type == self->object &&
         cave_object_get_name (object) == self->name && object->locked == self->locked;
}
