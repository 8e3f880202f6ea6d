#include "sim/jumps/footing.h"

static gboolean
can_stand (const CavePhysics *physics, CaveCell cell)
{
  return cave_grid_contains (physics->floor->tiles, cell) &&
         !cave_grid_is (physics->terrain, cell, CAVE_TILES_UNWALKABLE | CAVE_TILES (SPIKES)) &&
         cave_grid_is (physics->terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING);
}

CaveFooting
cave_footing_at (const CavePhysics *physics, CaveCell cell)
{
  CaveCell left = cell, right = cell;

  if (!can_stand (physics, cell))
    return (CaveFooting){ 0 };

  while (can_stand (physics, cave_cell (left.x - 1, cell.y)))
    left.x--;
  while (can_stand (physics, cave_cell (right.x + 1, cell.y)))
    right.x++;

  return (CaveFooting){ cave_area_between (left, right) };
}

/* The tile that it stands in: the one of its middle or, over a drop, of its edge. */
static CaveCell
find_standing_tile (const CavePhysics *physics, const CaveBody *body)
{
  CaveCell cell = cave_cell_at (body->position);

  if (!cave_grid_is (physics->terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING))
    cell.x += body->position.x > cell.x + 0.5 ? 1 : -1;

  return cell;
}

static gboolean
is_standing (const CaveBody *body)
{
  return body->stance.is_grounded && body->dash_left == 0;
}

CaveFooting
cave_footing_under (const CavePhysics *physics, const CaveBody *body)
{
  const CaveToy *toy = cave_toy_under_player (physics, body);

  if (!is_standing (body))
    return (CaveFooting){ 0 };

  return toy != NULL ? (CaveFooting){ .toy = toy->object }
                     : cave_footing_at (physics, find_standing_tile (physics, body));
}

gboolean
cave_footing_holds (const CaveFooting *self, const CavePhysics *physics, const CaveBody *body)
{
  const CaveToy *toy;

  if (self->is_in_the_air)
    return cave_area_contains (self->tiles, cave_cell_at (body->position));
  if (!is_standing (body))
    return FALSE;

  toy = cave_toy_under_player (physics, body);
  return toy != NULL ? toy->object == self->toy
                     : cave_area_contains (self->tiles, find_standing_tile (physics, body));
}

void
cave_footing_find_ends (const CaveFooting *self, const CavePhysics *physics, int ahead,
                        CaveVec *left, CaveVec *right)
{
  CaveVec corner = cave_vec (self->tiles.x, self->tiles.y + 1);
  int width = self->tiles.width;

  if (self->toy != NULL)
    {
      corner = cave_toy_place (cave_toys_find (physics->toys, self->toy), ahead);
      width = cave_object_area (self->toy).width;
    }

  *left = cave_vec (corner.x + 0.5, corner.y - physics->rules->half);
  *right = cave_vec (left->x + width - 1, left->y);
}

CaveArea
cave_footing_find_tiles (const CaveFooting *self, const CavePhysics *physics, int ahead)
{
  CaveVec left, right;

  cave_footing_find_ends (self, physics, ahead, &left, &right);
  return cave_area_between (cave_cell_at (left), cave_cell_at (right));
}

int
cave_footing_count_lap (const CaveFooting *self, const CavePhysics *physics)
{
  const CaveToy *toy = self->toy != NULL ? cave_toys_find (physics->toys, self->toy) : NULL;

  return toy != NULL && cave_toy_is_moving (toy) ? toy->lap : 0;
}

const CaveToy *
cave_footing_next_spring (const CaveFooting *self, const CavePhysics *physics, const CaveToy *last)
{
  const CaveToys *toys = physics->toys;

  for (int i = last != NULL ? (int) (last - toys->at) + 1 : 0; toys != NULL && i < toys->count; i++)
    if (cave_toy_class (&toys->at[i])->throws && toys->at[i].state.is_on &&
        cave_area_contains (self->tiles, toys->at[i].object->cell))
      return &toys->at[i];

  return NULL;
}

void
cave_list_footings (const CavePhysics *physics, CaveArea area, GArray *footings)
{
  area = cave_area_overlap (area, cave_grid_area (physics->floor->tiles));

  CAVE_FOREACH_CELL (cell, area)
    if (can_stand (physics, cell) &&
        (cell.x == area.x || !can_stand (physics, cave_cell (cell.x - 1, cell.y))))
      g_array_append_vals (footings, (CaveFooting[]){ cave_footing_at (physics, cell) }, 1);

  for (int i = 0; physics->toys != NULL && i < physics->toys->count; i++)
    if (cave_toy_is_ledge (&physics->toys->at[i]) &&
        cave_areas_meet (area, physics->toys->at[i].range))
      g_array_append_vals (footings, &(CaveFooting){ .toy = physics->toys->at[i].object }, 1);
}
