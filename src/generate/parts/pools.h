/* Grows pools of water, lava and ice that never cut one part of a room off from another. */

#pragma once

#include "generate/parts/site.h"

/* The site's objects from index `first_object` on are in place. Each seed is a spot. */
void cave_site_add_pools (CaveSite *site, const CaveCell *seeds, int count, guint first_object);

/* Whether the tiles of the square ring round `middle` that are not wall on the map make one
 * unbroken arc. If so, any way over it has a way round it. */
gboolean cave_has_way_round (const CaveGrid *map, CaveCell middle, int radius);
