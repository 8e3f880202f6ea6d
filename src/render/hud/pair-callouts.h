/* What two players are told of each other: where one is who is out of the picture, how to help one
 * up, and how to call. */
#pragma once

#include "render/hud/clearing.h"
#include "render/hud/key-names.h"
#include "render/world/interpolated-world.h"

/* Starts zeroed, and lasts from floor to floor. */
typedef struct
{
  double apart_for;  /* The seconds for which they have been well apart. */
  double taught_for; /* And for which the hint has shown, in all. */
  int caller;        /* The index of the one to whom it is shown. */
  CaveClearing clearing;
} CavePairCallouts;

void cave_pair_callouts_advance (CavePairCallouts *self, const CaveWorld *world, double seconds);
/* `keys` has each player's. Everything stays within the pixels `clear`. */
void cave_pair_callouts_draw (CavePairCallouts *self, const CaveHudPainter *hud,
                              const CaveInterpolatedWorld *now, const CaveKeyNames *keys,
                              CaveArea clear);
