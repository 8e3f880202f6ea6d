#include "dungeon/parts/transform.h"

CaveTransform
cave_transform_from_corner (CaveCell corner)
{
  return (CaveTransform){ { 1, 0 }, { 0, 1 }, corner };
}

CaveTransform
cave_transform_to_corner (CaveCell corner)
{
  return cave_transform_from_corner (cave_cell (-corner.x, -corner.y));
}

CaveTransform
cave_transform_turn (CaveTurn turn, int width, int height)
{
  const CaveTransform turns[] = {
    [CAVE_FLIP_ACROSS] = { { -1, 0 }, { 0, 1 }, { width - 1, 0 } },
    [CAVE_FLIP_DOWN] = { { 1, 0 }, { 0, -1 }, { 0, height - 1 } },
    [CAVE_TURN_RIGHT] = { { 0, 1 }, { -1, 0 }, { height - 1, 0 } },
    [CAVE_TURN_LEFT] = { { 0, -1 }, { 1, 0 }, { 0, width - 1 } },
  };

  return turns[turn];
}

static CaveCell
transform_step (CaveTransform self, CaveCell step)
{
  return cave_cell (step.x * self.right.x + step.y * self.down.x,
                    step.x * self.right.y + step.y * self.down.y);
}

CaveCell
cave_transform_cell (CaveTransform self, CaveCell cell)
{
  return cave_cell_add (self.origin, transform_step (self, cell));
}

CaveArea
cave_transform_area (CaveTransform self, CaveArea area)
{
  CaveCell corner = cave_transform_cell (self, cave_area_corner (area));
  CaveCell size = transform_step (self, cave_cell (area.width, area.height));

  /* Where a side now runs backwards, the old corner is at its far end. */
  return (CaveArea){ corner.x + MIN (size.x + 1, 0), corner.y + MIN (size.y + 1, 0), abs (size.x),
                     abs (size.y) };
}

CaveSide
cave_transform_side (CaveTransform self, CaveSide side)
{
  CaveCell step = transform_step (self, cave_side_step (side));

  if (step.x != 0)
    return step.x > 0 ? CAVE_SIDE_RIGHT : CAVE_SIDE_LEFT;

  return step.y > 0 ? CAVE_SIDE_DOWN : CAVE_SIDE_UP;
}

/* How one part goes. */
typedef struct
{
  CaveTransform transform;
  CaveArea area;
  gboolean stays_flat; /* It is a strip, which a quarter turn would stand on end. */
} Passage;

/* Where it goes from having its corner on that tile. */
static CaveArea
pass (const Passage *self, CaveCell corner)
{
  CaveArea area = { corner.x, corner.y, self->area.width, self->area.height };
  CaveCell to_middle = { (area.width - 1) / 2, 0 };

  if (!self->stays_flat)
    return cave_transform_area (self->transform, area);

  corner = cave_cell_sub (cave_transform_cell (self->transform, cave_cell_add (corner, to_middle)),
                          to_middle);
  return (CaveArea){ corner.x, corner.y, area.width, area.height };
}

/* A stop is where the corner goes, which after a mirror is the other end of a platform. */
static CaveStopFate
pass_stop (CaveCell *stop, gconstpointer passage)
{
  *stop = cave_area_corner (pass (passage, *stop));
  return CAVE_STOP_KEEP;
}

void
cave_transform_part (CaveTransform self, gpointer part)
{
  const CaveSchema *schema = ((const CaveRecord *) part)->schema;
  Passage passage = { self, cave_part_area (part),
                      self.right.x == 0 && cave_record_is (part, &cave_object_schema) &&
                        cave_object_is (part, CAVE_TRAIT_STRIP) };

  cave_part_set_area (part, pass (&passage, cave_area_corner (passage.area)));
  cave_part_revise_stops (part, pass_stop, &passage);
  if (passage.stays_flat)
    return;

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    {
      /* A side that is not set is negative. */
      int side = field->choices == cave_side_names ? cave_field_get (field, part).integer : -1;

      if (side >= 0)
        cave_field_put (
          field, part, (CaveValue){ .integer = (int) cave_transform_side (self, (CaveSide) side) });
    }
}

void
cave_floor_turn (CaveFloor *self, CaveTurn turn)
{
  g_autoptr (CaveGrid) old = self->tiles;
  CaveTransform transform = cave_transform_turn (turn, old->width, old->height);
  CaveArea before = cave_grid_area (old), after = cave_transform_area (transform, before);

  self->tiles = cave_grid_new (after.width, after.height, CAVE_TILE_WALL);
  CAVE_FOREACH_CELL (cell, before)
    cave_grid_set (self->tiles, cave_transform_cell (transform, cell), cave_grid_get (old, cell));

  for (guint i = 0; i < cave_floor_count_parts (self); i++)
    cave_transform_part (transform, cave_floor_part (self, i));
  for (guint i = 0; i < self->locked_areas->len; i++)
    cave_transform_part (transform, self->locked_areas->pdata[i]);
}

CaveFloor *
cave_floor_copy_parts (const CaveFloor *self, CaveTransform transform, CavePartFilter filter,
                       gpointer data)
{
  CaveFloor *copies = cave_record_new (&cave_floor_schema, 0);

  for (guint i = 0; i < cave_floor_count_parts (self); i++)
    {
      gpointer copy = cave_record_copy (cave_floor_part (self, i));

      cave_transform_part (transform, copy);
      if (filter (copy, data))
        g_ptr_array_add (i < self->objects->len ? copies->objects : copies->rooms, copy);
      else
        cave_record_free (copy);
    }

  return copies;
}
