/* The way out of a room that lies in solid rock. */
#pragma once

#include "dungeon/floor.h"

/* Two straight legs. The last tile is the one before open ground, and may be the bend. */
typedef struct
{
  CaveCell door, bend, last;
} CaveWayOut;

/* A short one, straight if it can be, that meets the walls at both ends squarely and in the middle
 * of what they have in common. FALSE if there is no open ground to dig to. */
gboolean cave_find_way_out (const CaveFloor *floor, CaveArea inside, CaveWayOut *way);
