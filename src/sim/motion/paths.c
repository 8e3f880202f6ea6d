#include "sim/motion/paths.h"

#define NEAR_BUDGET 1536 /* For each player. */
#define FAR_BUDGET 2048
#define ERRAND_BUDGET 8192 /* For all who patrol. */
#define ERRAND_SLICE 16
#define STRAIGHT_STEPS 14 /* Within this many steps, a body with a clear run leaves the grid. */

#define ORIGIN(member, key)                                                                        \
  CAVE_FIELD (CavePathsState, member, key, INTEGER), CAVE_RANGE (-1, CAVE_LONGEST_SIDE - 1),       \
    .fallback = -1

static const CaveField fields[] = {
  { ORIGIN (far_origins.at[0].x, "far_x") },
  { ORIGIN (far_origins.at[0].y, "far_y") },
  { ORIGIN (next_origins.at[0].x, "next_x") },
  { ORIGIN (next_origins.at[0].y, "next_y") },
  { CAVE_FIELD (CavePathsState, next_progress, "next_progress", INTEGER), .max = G_MAXINT },
  { ORIGIN (far_origins.at[1].x, "second_far_x"), .since = 2 },
  { ORIGIN (far_origins.at[1].y, "second_far_y"), .since = 2 },
  { ORIGIN (next_origins.at[1].x, "second_next_x"), .since = 2 },
  { ORIGIN (next_origins.at[1].y, "second_next_y"), .since = 2 },
};

const CaveSchema cave_paths_schema = { CAVE_SCHEMA (CavePathsState, fields), CAVE_LAYOUT_LINE };

G_STATIC_ASSERT (CAVE_MOST_PLAYERS == 2);

static const CaveOrigins nowhere = { { { -1, -1 }, { -1, -1 } } };

static gboolean
are_same (CaveOrigins a, CaveOrigins b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

void
cave_paths_init (CavePaths *self, const CaveGrid *grid, int most_bodies)
{
  *self = (CavePaths){ { nowhere, nowhere, 0 }, cave_flood_new (grid), cave_flood_new (grid),
                       cave_flood_new (grid),   cave_flood_new (grid), .near_origins = nowhere };
  self->edition = 1;
  self->steps = g_new0 (CaveKnownStep, (gsize) most_bodies);
}

void
cave_paths_clear (CavePaths *self)
{
  g_clear_pointer (&self->near, cave_flood_free);
  g_clear_pointer (&self->far, cave_flood_free);
  g_clear_pointer (&self->next, cave_flood_free);
  g_clear_pointer (&self->errand, cave_flood_free);
  g_clear_pointer (&self->steps, g_free);
}

void
cave_paths_forget (CavePaths *self)
{
  self->state = (CavePathsState){ nowhere, nowhere, 0 };
  self->near_origins = nowhere;
  self->is_near_due = FALSE;
  self->edition++;
  cave_flood_clear (self->near);
  cave_flood_clear (self->far);
}

/* FALSE if one is outside the grid. */
static gboolean
start_search (CaveFlood *flood, CaveOrigins origins)
{
  cave_flood_clear (flood);

  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    if (cave_grid_contains (flood->grid, origins.at[i]))
      cave_flood_add_origin (flood, origins.at[i]);
    else if (!cave_cell_equal (origins.at[i], nowhere.at[i]))
      return FALSE;

  return TRUE;
}

gboolean
cave_paths_restore (CavePaths *self)
{
  self->edition++;
  if (!start_search (self->far, self->state.far_origins) ||
      !start_search (self->next, self->state.next_origins))
    return FALSE;

  cave_flood_advance (self->far, G_MAXINT);
  cave_flood_advance (self->next, self->state.next_progress);
  return TRUE;
}

static void
advance_far_search (CavePaths *self, CaveOrigins origins)
{
  CavePathsState *state = &self->state;
  CaveFlood *finished = self->next;

  if (are_same (state->next_origins, nowhere))
    {
      if (are_same (state->far_origins, origins))
        return;

      state->next_origins = origins;
      start_search (self->next, origins);
    }

  cave_flood_advance (self->next, FAR_BUDGET);
  state->next_progress = self->next->n_expanded;

  if (cave_flood_is_done (finished))
    {
      self->next = self->far;
      self->far = finished;
      self->edition++;
      *state = (CavePathsState){ state->next_origins, nowhere, 0 };
    }
}

static void
search_near (CavePaths *self, int count)
{
  start_search (self->near, self->near_origins);
  cave_flood_advance (self->near, count * NEAR_BUDGET);
  self->near_area = cave_flood_bounds (self->near);
  self->is_near_plain =
    count == 1 && !cave_grid_is (self->near->grid, self->near_origins.at[0], CAVE_TILES_UNWALKABLE);
  self->is_near_due = FALSE;
}

void
cave_paths_update (CavePaths *self, const CaveCell *players, int count)
{
  CaveOrigins origins = nowhere;

  memcpy (origins.at, players, (gsize) count * sizeof *players);
  self->errand_budget = ERRAND_BUDGET;

  if (!are_same (self->near_origins, origins))
    {
      self->near_origins = origins;
      self->edition++;
      /* Often nobody is chasing. From a tile that the last search reached, a new one would cover
       * the floor just if that did, and nothing else about it matters until a way is asked for. */
      self->is_near_due =
        count == 1 && self->is_near_plain && cave_flood_has (self->near, players[0]);
      if (!self->is_near_due)
        search_near (self, count);
    }

  if (!cave_flood_is_done (self->near))
    advance_far_search (self, origins);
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
cave_paths_find_waypoint (CavePaths *self, int body, CaveVec from, CaveVec player,
                          CaveVec *waypoint)
{
  CaveCell cell = cave_cell_at (from);
  const CaveFlood *flood = self->near;
  gboolean is_close;
  int distance;

  if (self->is_near_due)
    search_near (self, 1);

  distance =
    cave_area_contains (self->near_area, cell) ? cave_flood_distance (flood, cell) : CAVE_UNREACHED;
  is_close = distance <= STRAIGHT_STEPS;
  *waypoint = player;
  if (is_close && is_clear_between (flood->grid, cell, cave_cell_at (player)))
    return TRUE;

  if (distance == CAVE_UNREACHED && !cave_flood_is_done (self->near))
    {
      flood = self->far;
      distance = cave_flood_distance (flood, cell);
    }

  if (distance == CAVE_UNREACHED || distance == 0)
    return FALSE;

  *waypoint = cave_cell_centre (cave_flood_step_back (flood, cell));
  if (!is_close)
    self->steps[body] = (CaveKnownStep){ self->edition, cell, *waypoint };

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
