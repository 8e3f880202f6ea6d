/* Where the default character can get to on a painted floor: on foot or by jumping, by dashing over
 * lava, by breaking cover, and by unlocking doors with the keys that lie on the way. Where it must
 * guess about those, it guesses in the player's favour. */

#pragma once

#include "dungeon/tiles/flood.h"
#include "sim/motion/toys.h"
#include "solve/yields.h"

/* A side-view floor with fewer tiles than this, and no toys, is searched to the end, however long
 * that takes. */
#define CAVE_TILES_ALWAYS_DECIDED 2000

/* The work that one search of a floor may do, in ticks of movement: about a second. */
#define CAVE_SEARCH_BUDGET 8000000
/* So many tiles are looked at in the time of such a tick. */
#define CAVE_TILES_IN_A_TICK 16

typedef struct
{
  CaveGrid *grid;        /* The floor's terrain, with the doors that stayed locked as wall. */
  CaveFlood *flood;      /* Finished: ask it whether a tile was reached, not how far away it is. */
  int keys_left;         /* The most with which the player can leave the floor. */
  gboolean is_cut_short; /* The search ran out of budget, so there may be more. */
  GArray *way_out;       /* From the side, each CaveBody on a way to an exit; or NULL. */
  CaveToys *toys;        /* NULL on a floor without any. */
} CaveReach;

/* From the spawn, which is in no wall. `keys` is the most that the player can arrive with. */
CaveReach cave_reach_floor (const CaveFloor *floor, int keys, CaveYields *yields);
void cave_reach_clear (CaveReach *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveReach, cave_reach_clear)

/* Whether the floor is painted, and has a spawn to search from. */
gboolean cave_reach_can_start (const CaveFloor *floor);

gboolean cave_reach_has_exit (const CaveReach *self, const CaveFloor *floor);

/* Adds to a GArray of CaveCell what is still to be reached for the sake of a tile: the tile itself
 * or, for a shut door, those beside it. */
void cave_reach_list_missing (const CaveFlood *flood, CaveCell cell, GArray *missing);

/* The floor's terrain with every door open. From the side cover can be stood on, and then broken:
 * a ledge in its place allows both. */
CaveGrid *cave_reach_copy_terrain (const CaveFloor *floor);
