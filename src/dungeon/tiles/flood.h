/* Walking distances in four-way steps, round walls and lava. A search can be done a piece at a
 * time, and starting another costs nothing, however large the floor. */
#pragma once

#include "dungeon/tiles/grid.h"

#define CAVE_UNREACHED G_MAXINT

typedef struct
{
  const CaveGrid *grid; /* Borrowed. */
  CaveCell *reached;    /* In order of distance. */
  int n_reached;
  int n_expanded;

  /* A tile's distance plus `base`. Each search raises `base` past the marks of the one before.
   * A border is never marked, so every tile has eight neighbours. */
  guint32 *marks;
  int stride;
  guint32 base;
} CaveFlood;

CaveFlood *cave_flood_new (const CaveGrid *grid);
void cave_flood_free (CaveFlood *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveFlood, cave_flood_free)

/* A finished search from `origin`. */
CaveFlood *cave_flood_new_from (const CaveGrid *grid, CaveCell origin);

/* Forgets the search: nothing is reached. */
void cave_flood_clear (CaveFlood *self);
/* `origin` is inside the grid. It counts as reached even if it cannot be walked on. */
void cave_flood_start (CaveFlood *self, CaveCell origin);
/* Another, before the search advances. Distances are then to the nearest origin. */
void cave_flood_add_origin (CaveFlood *self, CaveCell origin);

/* Looks round up to `budget` more tiles. */
void cave_flood_advance (CaveFlood *self, int budget);

/* Counts a tile as reached by some other means than a step, for the search to go on from it. */
void cave_flood_add (CaveFlood *self, CaveCell cell);

/* An area that holds all that has been reached by steps. */
CaveArea cave_flood_bounds (const CaveFlood *self);

static inline gboolean
cave_flood_is_done (const CaveFlood *self)
{
  return self->n_expanded == self->n_reached;
}

/* For a tile of the grid. */
static inline guint32 *
cave_flood_mark (const CaveFlood *self, CaveCell cell)
{
  return &self->marks[(cell.y + 1) * self->stride + cell.x + 1];
}

static inline int
cave_flood_distance (const CaveFlood *self, CaveCell cell)
{
  guint32 mark = cave_grid_contains (self->grid, cell) ? *cave_flood_mark (self, cell) : 0;

  return mark >= self->base ? (int) (mark - self->base) : CAVE_UNREACHED;
}

static inline gboolean
cave_flood_has (const CaveFlood *self, CaveCell cell)
{
  return cave_flood_distance (self, cell) != CAVE_UNREACHED;
}

static inline gboolean
cave_flood_is_beside (const CaveFlood *self, CaveCell cell)
{
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (cave_flood_has (self, cave_cell_add (cell, cave_side_step (side))))
      return TRUE;

  return FALSE;
}

/* The next tile towards the origin from one that has been reached: diagonal where both sides are
 * as good and the corner is open. It takes no branch, since none could be foreseen. */
static inline CaveCell
cave_flood_step_back (const CaveFlood *self, CaveCell from)
{
  const guint32 *mark = cave_flood_mark (self, from);
  /* The marks of earlier searches wrap round to great distances. */
  guint32 base = self->base, distance = *mark - base;
  int right = mark[1] - base < distance, left = mark[-1] - base < distance;
  int down = mark[self->stride] - base < distance, up = mark[-self->stride] - base < distance;
  int x = right - (left & !right), y = down - (up & !down);
  int takes_both = (x == 0) | (mark[y * self->stride + x] - base < distance - 1);

  return cave_cell (from.x + x, from.y + takes_both * y);
}
