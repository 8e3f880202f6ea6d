/* Joins the parts of a floor by digging through as little rock as will do. */
#pragma once

#include "dungeon/floor.h"

/* Digs from a tile to the nearest open ground that is in none of the floor's locked areas. */
void cave_tunnel_out (CaveFloor *floor, CaveCell from);

/* Digs until the spawn leads to all open ground, as far as that can be done without touching
 * a locked area or the floor's border. */
void cave_tunnel_everywhere (CaveFloor *floor, CaveCell spawn);
