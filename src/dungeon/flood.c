#include "dungeon/flood.h"

CaveFlood *
cave_flood_new (const CaveGrid *grid)
{
  CaveFlood *self = g_new0 (CaveFlood, 1);

  self->grid = grid;
  self->reached = g_new (CaveCell, cave_grid_count (grid));
  self->marks = g_new0 (guint32, cave_grid_count (grid));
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
  return self->marks[cave_grid_index (self->grid, self->reached[self->n_reached - 1])];
}

static inline void
reach (CaveFlood *self, CaveCell cell, guint32 mark)
{
  self->marks[cave_grid_index (self->grid, cell)] = mark;
  self->reached[self->n_reached++] = cell;
}

void
cave_flood_clear (CaveFlood *self)
{
  if (self->n_reached > 0)
    self->base = highest_mark (self) + 1;

  if (self->base > G_MAXINT32)
    {
      memset (self->marks, 0, cave_grid_count (self->grid) * sizeof *self->marks);
      self->base = 1;
    }

  self->n_reached = self->n_expanded = 0;
}

void
cave_flood_start (CaveFlood *self, CaveCell origin)
{
  g_assert (cave_grid_contains (self->grid, origin));

  cave_flood_clear (self);
  reach (self, origin, self->base);
}

static inline void
try_step (CaveFlood *self, CaveCell cell, guint32 mark)
{
  if (!cave_grid_is (self->grid, cell, CAVE_TILES_UNWALKABLE) &&
      self->marks[cave_grid_index (self->grid, cell)] < self->base)
    reach (self, cell, mark);
}

void
cave_flood_advance (CaveFlood *self, int budget)
{
  for (; budget > 0 && !cave_flood_is_done (self); budget--)
    {
      CaveCell from = self->reached[self->n_expanded++];
      guint32 mark = self->marks[cave_grid_index (self->grid, from)] + 1;

      try_step (self, cave_cell (from.x + 1, from.y), mark);
      try_step (self, cave_cell (from.x - 1, from.y), mark);
      try_step (self, cave_cell (from.x, from.y + 1), mark);
      try_step (self, cave_cell (from.x, from.y - 1), mark);
    }
}

void
cave_flood_add (CaveFlood *self, CaveCell cell)
{
  try_step (self, cell, highest_mark (self));
}
