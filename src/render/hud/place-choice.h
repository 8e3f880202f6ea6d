/* Words that may go in one of several places take that which hides least, and stay there for a
 * while, so as not to flit about. */
#pragma once

#include "render/hud/clearing.h"

/* Zero it for words that are new. */
typedef struct
{
  int index;
  gboolean is_placed;
  double moved_at; /* The painter's time. */
} CavePlaceChoice;

/* Returns one of `places`, of which the first is the most wanted. From the worst to hide, there are
 * players, threats, the boxes of `others`, harmful ground and pickups. `others` is a GArray of
 * CaveArea, or NULL. */
CaveArea cave_choose_place (CavePlaceChoice *self, const CavePainter *painter,
                            const CaveWorld *world, const CaveArea *places, int count,
                            const GArray *others);
