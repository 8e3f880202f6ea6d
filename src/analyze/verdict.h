/* Whether a painted floor can be finished: surely, surely not, or neither. */
#pragma once

#include "analyze/chores.h"

/* What the player brings from earlier floors. */
typedef struct
{
  CaveWallet wallets[CAVE_N_OUTLOOKS];
  CaveHaul offered; /* All that those floors have, for the upgrades among it. */
} CaveBaggage;

/* For a floor of which everything can be had. */
void cave_baggage_add (CaveBaggage *self, const CaveCatalogue *catalogue, CaveHaul haul);

/* Reports what keeps a player from an exit, and updates the baggage for the next floor. `wanted` is
 * what the later floors have use for. */
void cave_check_finish (const CaveInspection *site, CaveWallet wanted, CaveBaggage *baggage);
