/* The keys and prizes of a flow: which rooms get them, where they lie, and what doors say of them.
 */
#pragma once

#include "base/random.h"
#include "generate/flow/graph.h"

typedef struct
{
  const CavePrize *prize; /* May be NULL. */
  int keys;
} CaveBounty;

/* Fills in one for each node. Each lock gets a key that a player at the lock can fetch, so no order
 * of opening them leaves too few. `casts` has each node's room. */
void cave_deal_bounties (const CaveFlowGraph *graph, const CaveGenerator *generator,
                         CaveFloor *const *casts, CaveRandom *random, CaveBounty *bounties);

/* Near its middle, where a player from `way_in` can walk. In a battle they appear once it is won.
 */
void cave_cast_add_bounty (CaveFloor *cast, CaveBounty bounty, CaveCell way_in);
