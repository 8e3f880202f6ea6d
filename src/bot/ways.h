/* The cheapest ways from one tile of a floor seen from above: round what hurts, through doors and
 * cover, and over narrow lava by a dash. The search goes only as far as it is asked about. */
#pragma once

#include "sim/motion/handicaps.h"
#include "solve/solver.h"

typedef struct _CaveWays CaveWays;

typedef struct
{
  int locks; /* On the way. Fewer is cheaper, however much longer. */
  double tiles;
} CaveToll;

#define CAVE_NO_WAY ((CaveToll){ G_MAXINT, G_MAXDOUBLE })

/* The world must outlive each use. */
CaveWays *cave_ways_new (const CaveWorld *world, const CavePlayer *player, CaveHandicaps handicaps);
void cave_ways_free (CaveWays *self);

/* Forgets the last search, and begins one from the player. With a solver, which may be NULL, it
 * opens no lock and goes no further than a tile on which the puzzle would change. */
void cave_ways_start (CaveWays *self, CaveSolver *solver);

/* Whether the tile can be reached for no more than `most`; and if so, for what. */
gboolean cave_ways_reach (CaveWays *self, CaveCell cell, CaveToll most, CaveToll *toll);

/* The tiles in order of their toll, from 0. FALSE past the last. */
gboolean cave_ways_get (CaveWays *self, int index, CaveCell *cell);
int cave_ways_count_searched (const CaveWays *self);

/* Fills a GArray of CaveCell, from a tile that has been reached back to the player's. Where two are
 * not neighbours, a dash joins them. */
void cave_ways_trace (const CaveWays *self, CaveCell cell, GArray *path);
