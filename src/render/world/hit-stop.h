/* Which blows stop the game for an instant, and for how long. Only the clock waits: the same ticks
 * follow, with the same commands. */
#pragma once

#include "render/painter/comfort.h"
#include "sim/world.h"

/* Zero it for each world. */
typedef struct
{
  int rests_until; /* The tick before which nothing stops it again, */
  double last;     /* unless for longer than this. */
} CaveHitStop;

/* The seconds for which the tick that has just run should stay in the picture; mostly 0. */
double cave_hit_stop_observe (CaveHitStop *self, const CaveWorld *world, const CavePlayer *viewer,
                              CaveComfort comfort);
