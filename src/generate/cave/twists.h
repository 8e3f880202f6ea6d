/* What makes one cave of a generator unlike the next. */
#pragma once

#include "dungeon/floor.h"

/* Adds some of the generator's twists to its own parameters, and to the floor's look and title. */
void cave_draw_twists (CaveGenerator *generator, CaveFloor *floor, guint64 seed);
