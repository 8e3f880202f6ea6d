/* Applies a run's ripeness to what it plays with. With NULL for that, nothing changes. */
#pragma once

#include "dungeon/floor.h"

/* Before anything has used it. */
void cave_ripen_catalogue (CaveCatalogue *catalogue, const CaveRipeness *ripeness);

/* Once, to a floor that has just been laid out. */
void cave_ripen_floor (CaveFloor *floor, const CaveCatalogue *catalogue,
                       const CaveRipeness *ripeness, guint64 seed);
