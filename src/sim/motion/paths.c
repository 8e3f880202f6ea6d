#include "sim/motion/paths.h"

#define NEAR_BUDGET 1536
#define FAR_BUDGET 2048
#define ERRAND_BUDGET 8192 /* For all who patrol. */
#define ERRAND_SLICE 16
#define STRAIGHT_STEPS 14 /* Within this many steps, a body with a clear run leaves the grid. */

#define ORIGIN(member, key)                                                                        \
  CAVE_FIELD (CavePathsState, member, key, INTEGER), CAVE_RANGE (-1, CAVE_LONGEST_SIDE - 1),       \
    .fallback = -1

static const CaveField fields[] = {
  { ORIGIN (far_origin.x, "far_x") },
  { ORIGIN (far_origin.y, "far_y") },
  { ORIGIN (next_origin.x, "next_x") },
  { ORIGIN (next_origin.y, "next_y") },
  { CAVE_FIELD (CavePathsState, next_progress, "next_progress", INTEGER), .max = G_MAXINT },
};

const CaveSchema cave_paths_schema = { CAVE_SCHEMA (CavePathsState, fields), CAVE_LAYOUT_LINE };

static const CaveCell no_origin = { -1, -1 };

void
cave_paths_init (CavePaths *self, const CaveGrid *grid)
{
  *self = (CavePaths){ { no_origin, no_origin, 0 },
                       cave_flood_new (grid),
                       cave_flood_new (grid),
                       cave_flood_new (grid),
                       cave_flood_new (grid) };
}

void
cave_paths_clear (CavePaths *self)
{
  g_clear_pointer (&self->near, cave_flood_free);
  g_clear_pointer (&self->far, cave_flood_free);
  g_clear_pointer (&self->next, cave_flood_free);
  g_clear_pointer (&self->errand, cave_flood_free);
}

void
cave_paths_forget (CavePaths *self)
{
  self->state = (CavePathsState){ no_origin, no_origin, 0 };
  cave_flood_clear (self->near);
  cave_flood_clear (self->far);
}

static gboolean
redo_search (CaveFlood *flood, CaveCell origin, int budget)
{
  if (!cave_grid_contains (flood->grid, origin))
    return cave_cell_equal (origin, no_origin);

  cave_flood_start (flood, origin);
  cave_flood_advance (flood, budget);
  return TRUE;
}

gboolean
cave_paths_restore (CavePaths *self)
{
  return redo_search (self->far, self->state.far_origin, G_MAXINT) &&
         redo_search (self->next, self->state.next_origin, self->state.next_progress);
}

static void
advance_far_search (CavePaths *self, CaveCell player)
{
  CavePathsState *state = &self->state;
  CaveFlood *finished = self->next;

  if (cave_cell_equal (state->next_origin, no_origin))
    {
      if (cave_cell_equal (state->far_origin, player))
        return;

      state->next_origin = player;
      cave_flood_start (self->next, player);
    }

  cave_flood_advance (self->next, FAR_BUDGET);
  state->next_progress = self->next->n_expanded;

  if (cave_flood_is_done (finished))
    {
      self->next = self->far;
      self->far = finished;
      *state = (CavePathsState){ state->next_origin, no_origin, 0 };
    }
}

void
cave_paths_update (CavePaths *self, CaveCell player)
{
  self->errand_budget = ERRAND_BUDGET;

  if (cave_flood_distance (self->near, player) != 0)
    {
      redo_search (self->near, player, NEAR_BUDGET);
      self->near_area = cave_flood_bounds (self->near);
    }

  if (!cave_flood_is_done (self->near))
    advance_far_search (self, player);
}

static gboolean
is_clear_between (const CaveGrid *grid, CaveCell a, CaveCell b)
{
  for (int y = MIN (a.y, b.y); y <= MAX (a.y, b.y); y++)
    for (int x = MIN (a.x, b.x); x <= MAX (a.x, b.x); x++)
      if (cave_grid_is (grid, cave_cell (x, y), CAVE_TILES_UNWALKABLE))
        return FALSE;

  return TRUE;
}

gboolean
cave_paths_waypoint (const CavePaths *self, CaveVec from, CaveVec player, CaveVec *waypoint)
{
  CaveCell cell = cave_cell_at (from);
  const CaveFlood *flood = self->near;
  int distance =
    cave_area_contains (self->near_area, cell) ? cave_flood_distance (flood, cell) : CAVE_UNREACHED;

  *waypoint = player;
  if (distance <= STRAIGHT_STEPS && is_clear_between (flood->grid, cell, cave_cell_at (player)))
    return TRUE;

  if (distance == CAVE_UNREACHED && !cave_flood_is_done (self->near))
    {
      flood = self->far;
      distance = cave_flood_distance (flood, cell);
    }

  if (distance == CAVE_UNREACHED || distance == 0)
    return FALSE;

  *waypoint = cave_cell_centre (cave_flood_step_back (flood, cell));
  return TRUE;
}

gboolean
cave_paths_errand (CavePaths *self, CaveVec from, CaveCell goal, CaveVec *waypoint)
{
  CaveFlood *flood = self->errand;
  CaveCell cell = cave_cell_at (from);

  *waypoint = cave_cell_centre (goal);

  if (cave_grid_is (flood->grid, goal, CAVE_TILES_UNWALKABLE))
    return FALSE;

  if (self->errand_budget <= 0 || (cave_cell_distance (cell, goal) <= STRAIGHT_STEPS &&
                                   is_clear_between (flood->grid, cell, goal)))
    return TRUE;

  cave_flood_start (flood, goal);

  while (!cave_flood_has (flood, cell) && !cave_flood_is_done (flood) &&
         flood->n_expanded < ERRAND_BUDGET)
    cave_flood_advance (flood, ERRAND_SLICE);

  self->errand_budget -= flood->n_expanded;

  if (!cave_flood_has (flood, cell))
    return FALSE;

  *waypoint = cave_cell_centre (cave_flood_step_back (flood, cell));
  return TRUE;
}
