/* Where an offer's wares stand: in a row, two tiles apart, or as near to that as there is safe
 * ground that can be walked to from the offer's own tile. */
#pragma once

#include "sim/world.h"

/* For each tile, whether something is on it that a ware must keep off. */
guint8 *cave_offer_places_list_taken (const CaveWorld *world);

/* Those of its choices and then, if `count` has one more, that of its bell. They become taken. */
void cave_offer_find_places (const CaveWorld *world, const CaveObject *offer, int count,
                             guint8 *taken, CaveVec *places);
