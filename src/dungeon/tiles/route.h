/* The tiles that a patrolling enemy visits, in a loop. */

#pragma once

#include "dungeon/tiles/grid.h"

#define CAVE_LONGEST_ROUTE 256

typedef struct
{
  int count;
  CaveCell stops[];
} CaveRoute;

extern const CaveCodec cave_route_codec;

/* Free it with g_free (). */
CaveRoute *cave_route_new (const CaveCell *stops, int count);
