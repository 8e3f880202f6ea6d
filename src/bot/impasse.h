/* Where a bot that has no way on is held up. It does not set out without one, so that is seldom
 * where it stands. */
#pragma once

#include "bot/errands.h"

/* Of `within_reach`, a GArray of CaveCell, the tile that is furthest along the way to the exit; or,
 * while none is open, to the first of the `errands` that must be done. */
CaveVec cave_find_impasse (const CaveWorld *world, const CavePlayer *player, const GArray *errands,
                           const GArray *within_reach);
