#include "edit/stroke-private.h"

#include "edit/shapes.h"

static const CaveToolClass *const classes[CAVE_N_TOOLS] = {
  [CAVE_TOOL_MOVE] = &cave_move_class,       [CAVE_TOOL_ERASE] = &cave_brush_class,
  [CAVE_TOOL_PAINT] = &cave_brush_class,     [CAVE_TOOL_LINE] = &cave_shape_class,
  [CAVE_TOOL_RECTANGLE] = &cave_shape_class, [CAVE_TOOL_ELLIPSE] = &cave_shape_class,
  [CAVE_TOOL_FILL] = &cave_fill_class,       [CAVE_TOOL_PICK] = &cave_pick_class,
  [CAVE_TOOL_PLACE] = &cave_place_class,     [CAVE_TOOL_SELECT] = &cave_select_class,
  [CAVE_TOOL_STAMP] = &cave_stamp_class,     [CAVE_TOOL_BUILD] = &cave_build_class,
  [CAVE_TOOL_ROOM] = &cave_room_class,       [CAVE_TOOL_ROUTE] = &cave_route_class,
  [CAVE_TOOL_WIRE] = &cave_wire_class,
};

void
cave_stroke_begin (CaveStroke *self)
{
  const CaveToolClass *class = classes[self->tool.type];

  self->last = self->first;
  self->stop = -1;
  cave_document_begin (self->document);

  if (class->begin != NULL)
    class->begin (self);
}

void
cave_stroke_extend (CaveStroke *self, CaveCell cell)
{
  self->has_moved |= !cave_cell_equal (cell, self->last);

  if (classes[self->tool.type]->extend != NULL)
    classes[self->tool.type]->extend (self, cell);

  self->last = cell;
}

void
cave_stroke_end (CaveStroke *self)
{
  if (classes[self->tool.type]->end != NULL)
    classes[self->tool.type]->end (self);

  g_clear_pointer (&self->lifted, cave_record_free);
  cave_document_end (g_steal_pointer (&self->document));
}

void
cave_stroke_cancel (CaveStroke *self)
{
  cave_document_revert (self->document);
  if (!self->is_gathering)
    self->selection = (CaveSelection){ .area = self->source };
  self->is_gathering = FALSE;
  self->has_moved = TRUE; /* So that its end is no click. */
  self->wiring = (CaveWiringPlan){ CAVE_WIRING_NOTHING };
  self->stop = -1;
}

CaveArea
cave_stroke_area (const CaveStroke *self, CaveCell cell)
{
  CaveCell corner = self->is_constrained ? cave_shape_square (self->first, cell) : cell;

  return cave_area_overlap (cave_area_between (self->first, corner),
                            cave_grid_area (self->floor->tiles));
}

int
cave_stroke_find_stop (const CaveStroke *self, CaveCell cell)
{
  const CaveRoute *route = self->selection.object != NULL ? self->selection.object->route : NULL;

  for (int i = 0; route != NULL && i < route->count; i++)
    if (cave_cell_equal (route->stops[i], cell))
      return i;

  return -1;
}
