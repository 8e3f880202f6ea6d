/* The way to the player from everywhere, for a fixed budget of work a tick. A near search is redone
 * whenever the player changes tile. Where that does not cover the floor, a far search runs across
 * ticks, and distant enemies follow the last one that was finished. */
#pragma once

#include "dungeon/tiles/flood.h"

/* All that a save needs to rebuild the searches. An origin with x = −1 means no search. */
typedef struct
{
  CaveCell far_origin;
  CaveCell next_origin;
  int next_progress;
} CavePathsState;

typedef struct
{
  CavePathsState state;
  CaveFlood *near, *far, *next;
  CaveFlood *errand;  /* For the way to anywhere else. */
  int errand_budget;  /* What is left of it in this tick. */
  CaveArea near_area; /* Outside it, the near search need not be read. */
} CavePaths;

extern const CaveSchema cave_paths_schema;

void cave_paths_init (CavePaths *self, const CaveGrid *grid);
void cave_paths_clear (CavePaths *self);

/* Redoes the far searches from `state`. FALSE if that names a tile outside the grid. */
gboolean cave_paths_restore (CavePaths *self);

/* For when the grid has changed. */
void cave_paths_forget (CavePaths *self);
void cave_paths_update (CavePaths *self, CaveCell player);

/* Where a body at `from` should head next. FALSE if no way is known. */
gboolean cave_paths_waypoint (const CavePaths *self, CaveVec from, CaveVec player,
                              CaveVec *waypoint);

/* The same towards any tile. FALSE if there is no way, or none near. Once a tick's budget is spent,
 * the waypoint is the goal itself. */
gboolean cave_paths_errand (CavePaths *self, CaveVec from, CaveCell goal, CaveVec *waypoint);
