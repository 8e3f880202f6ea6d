/* How doors stand. Those side by side across a passage are one gate: they open together, to one
 * key. */

#pragma once

#include "dungeon/tiles/grid.h"

/* The step from a door to the next of its gate: down if the passage runs left and right, and right
 * otherwise. A door stands across the narrower way between the walls. */
CaveCell cave_door_axis (const CaveGrid *tiles, CaveCell door);
