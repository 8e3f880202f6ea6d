/* What is pinned to things in the world for one player: prices, what Use would do, the words on a
 * sign, and arrows to the last enemies of a battle. */

#pragma once

#include "render/hud/placard.h"
#include "render/world/interpolated-world.h"

/* Among more stands than this in one view, only the nearest show their prices. */
#define CAVE_MOST_PRICES 32

/* Starts zeroed. */
typedef struct
{
  CavePlacardPlace placard;
  CaveClearing prices[CAVE_MOST_PRICES];
} CaveCallouts;

void cave_callouts_draw (CaveCallouts *self, const CaveHudPainter *hud,
                         const CaveInterpolatedWorld *now, const CavePlayer *player,
                         const CaveKeyNames *keys, CaveArea minimap);
/* `both` and `keys` have each player's. What they share is drawn once. Words keep off `foot`. */
void cave_callouts_draw_for_pair (CaveCallouts *both, const CaveHudPainter *hud,
                                  const CaveInterpolatedWorld *now, const CaveKeyNames *keys,
                                  CaveArea foot);
