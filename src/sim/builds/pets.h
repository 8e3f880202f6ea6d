/* The bodies of a player's companions. From the side they hover. */
#pragma once

#include "sim/world-private.h"

/* Makes them match the player's items. Those that were there already stay where they are. */
void cave_pets_gather (CavePlayer *player);
/* Returns whether any enemy may have died. */
gboolean cave_pets_step (CaveWorld *world, CavePlayer *player);

/* Where the companion of that item stands, or else the player. It is never in a wall. */
CaveVec cave_pets_locate (const CaveWorld *world, const CavePlayer *player, const CaveItem *item);
