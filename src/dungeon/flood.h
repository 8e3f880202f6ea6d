/* Walking distances in four-way steps, round walls and lava. A search can be done a piece at a
 * time, and starting another costs nothing, however large the floor. */
#pragma once

#include "dungeon/grid.h"

#define CAVE_UNREACHED G_MAXINT

typedef struct
{
  const CaveGrid *grid; /* Borrowed. */
  CaveCell *reached;    /* In order of distance. */
  int n_reached;
  int n_expanded;

  /* A tile's distance plus `base`. Each search raises `base` past the marks of the one before. */
  guint32 *marks;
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

/* Looks round up to `budget` more tiles. */
void cave_flood_advance (CaveFlood *self, int budget);

/* Counts a tile as reached by some other means than a step, for the search to go on from it. */
void cave_flood_add (CaveFlood *self, CaveCell cell);

static inline gboolean
cave_flood_is_done (const CaveFlood *self)
{
  return self->n_expanded == self->n_reached;
}

static inline int
cave_flood_distance (const CaveFlood *self, CaveCell cell)
{
  guint32 mark =
    cave_grid_contains (self->grid, cell) ? self->marks[cave_grid_index (self->grid, cell)] : 0;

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
