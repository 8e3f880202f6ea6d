/* A cave's water, ice, lava, spikes, cover and vents. They leave a harmless way between any two
 * harmless tiles that had one, and keep clear of the spawn and the exit. */
#pragma once

#include "generate/parts/commission.h"

/* Only on the open tiles of `carved`, whose first tile is at `corner` of the floor. */
void cave_lay_ground (const CaveCommission *commission, CaveFloor *floor, const CaveGrid *carved,
                      CaveCell corner);
