/* The way to the nearest player on foot, for every enemy at once. A near search, of a fixed size,
 * is redone whenever a player changes tile. Where that does not cover the floor, a far search runs
 * across ticks, and distant enemies follow the last one that was finished. */
#pragma once

#include "dungeon/tiles/flood.h"
#include "sim/tick/command.h"

/* The tiles that a search starts from. Unused places come last, and hold (−1, −1). */
typedef struct
{
  CaveCell at[CAVE_MOST_PLAYERS];
} CaveOrigins;

/* All that a save needs to rebuild the searches. One without origins has not been made. */
typedef struct
{
  CaveOrigins far_origins, next_origins;
  int next_progress;
} CavePathsState;

/* The last answer to a body. It holds until that leaves its tile, or a search is replaced. */
typedef struct
{
  guint64 edition;
  CaveCell from;
  CaveVec to;
} CaveKnownStep;

typedef struct
{
  CavePathsState state;
  CaveFlood *near, *far, *next;
  CaveFlood *errand; /* For the way to anywhere else. */
  int errand_budget; /* What is left of it in this tick. */
  CaveOrigins near_origins;
  CaveArea near_area;     /* Outside it, the near search need not be read. */
  gboolean is_near_plain; /* It began from one tile, which can be walked on. */
  gboolean is_near_due;   /* It has been put off, and is not yet from `near_origins`. */
  guint64 edition;        /* From 1; it counts the changes to `near` and `far`. */
  CaveKnownStep *steps;   /* For each body. */
} CavePaths;

extern const CaveSchema cave_paths_schema;

void cave_paths_init (CavePaths *self, const CaveGrid *grid, int most_bodies);
void cave_paths_clear (CavePaths *self);

/* Redoes the far searches from `state`. FALSE if that names a tile outside the grid. */
gboolean cave_paths_restore (CavePaths *self);

/* For when the grid has changed. */
void cave_paths_forget (CavePaths *self);
void cave_paths_update (CavePaths *self, const CaveCell *players, int count);

/* For the next function. */
gboolean cave_paths_find_waypoint (CavePaths *self, int body, CaveVec from, CaveVec player,
                                   CaveVec *waypoint);

/* Where a body at `from` should head next: straight for `player`, if that is near and the way
 * clear. FALSE if no way is known. Bodies are numbered from 0, and may change numbers. */
static inline gboolean
cave_paths_waypoint (CavePaths *self, int body, CaveVec from, CaveVec player, CaveVec *waypoint)
{
  const CaveKnownStep *known = &self->steps[body];

  if (known->edition != self->edition || !cave_cell_equal (known->from, cave_cell_at (from)))
    return cave_paths_find_waypoint (self, body, from, player, waypoint);

  *waypoint = known->to;
  return TRUE;
}

/* The same towards any tile. FALSE if there is no way, or none near. Once a tick's budget is spent,
 * the waypoint is the goal itself. */
gboolean cave_paths_errand (CavePaths *self, CaveVec from, CaveCell goal, CaveVec *waypoint);
