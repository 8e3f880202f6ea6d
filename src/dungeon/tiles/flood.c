#include "dungeon/tiles/flood.h"

static gsize
count_marks (const CaveFlood *self)
{
  return (gsize) self->stride * (gsize) (self->grid->height + 2);
}

CaveFlood *
cave_flood_new (const CaveGrid *grid)
{
  CaveFlood *self = g_new0 (CaveFlood, 1);

  self->grid = grid;
  self->reached = g_new (CaveCell, cave_grid_count (grid) + 1); /* See step_to (). */
  self->stride = grid->width + 2;
  self->marks = g_new0 (guint32, count_marks (self));
  self->base = 1;
  return self;
}

void
cave_flood_free (CaveFlood *self)
{
  g_free (self->reached);
  g_free (self->marks);
  g_free (self);
}

CaveFlood *
cave_flood_new_from (const CaveGrid *grid, CaveCell origin)
{
  CaveFlood *self = cave_flood_new (grid);

  cave_flood_start (self, origin);
  cave_flood_advance (self, G_MAXINT);
  return self;
}

static guint32
highest_mark (const CaveFlood *self)
{
  return *cave_flood_mark (self, self->reached[self->n_reached - 1]);
}

CaveArea
cave_flood_bounds (const CaveFlood *self)
{
  CaveArea origins;

  if (self->n_reached == 0)
    return (CaveArea){ 0 };

  origins = cave_cell_area (self->reached[0]);
  for (int i = 1; i < self->n_reached && cave_flood_distance (self, self->reached[i]) == 0; i++)
    origins = cave_area_union (origins, cave_cell_area (self->reached[i]));

  return cave_area_grown (origins, (int) (highest_mark (self) - self->base));
}

void
cave_flood_clear (CaveFlood *self)
{
  if (self->n_reached > 0)
    self->base = highest_mark (self) + 1;

  if (self->base > G_MAXINT32)
    {
      memset (self->marks, 0, count_marks (self) * sizeof *self->marks);
      self->base = 1;
    }

  self->n_reached = self->n_expanded = 0;
}

void
cave_flood_start (CaveFlood *self, CaveCell origin)
{
  cave_flood_clear (self);
  cave_flood_add_origin (self, origin);
}

void
cave_flood_add_origin (CaveFlood *self, CaveCell origin)
{
  g_assert (cave_grid_contains (self->grid, origin));

  if (cave_flood_has (self, origin))
    return;

  *cave_flood_mark (self, origin) = self->base;
  self->reached[self->n_reached++] = origin;
}

/* Whether a tile is new cannot be foreseen, so this writes as if it were, and takes no branch. */
static inline void
step_to (CaveFlood *self, CaveCell cell, CaveTile tile, guint32 *place, guint32 mark)
{
  guint32 old = *place;
  guint32 is_new = (~CAVE_TILES_UNWALKABLE >> tile) & (old < self->base);

  *place = old + is_new * (mark - old);
  self->reached[self->n_reached] = cell;
  self->n_reached += (int) is_new;
}

void
cave_flood_advance (CaveFlood *self, int budget)
{
  /* A copy stays in registers, since no write to the marks can change it. */
  CaveFlood flood = *self;
  const int width = flood.grid->width, height = flood.grid->height;

  for (; budget > 0 && !cave_flood_is_done (&flood); budget--)
    {
      CaveCell from = flood.reached[flood.n_expanded++];
      const guint8 *tile = &flood.grid->tiles[from.y * width + from.x];
      guint32 *place = cave_flood_mark (&flood, from), mark = *place + 1;

      if (from.x < width - 1)
        step_to (&flood, cave_cell (from.x + 1, from.y), tile[1], place + 1, mark);
      if (from.x > 0)
        step_to (&flood, cave_cell (from.x - 1, from.y), tile[-1], place - 1, mark);
      if (from.y < height - 1)
        step_to (&flood, cave_cell (from.x, from.y + 1), tile[width], place + flood.stride, mark);
      if (from.y > 0)
        step_to (&flood, cave_cell (from.x, from.y - 1), tile[-width], place - flood.stride, mark);
    }

  *self = flood;
}

void
cave_flood_add (CaveFlood *self, CaveCell cell)
{
  if (cave_grid_contains (self->grid, cell))
    step_to (self, cell, cave_grid_get (self->grid, cell), cave_flood_mark (self, cell),
             highest_mark (self));
}
