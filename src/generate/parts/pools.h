/* Grows pools of water, lava and ice that never cut one part of a room off from another. */

#pragma once

#include "generate/parts/site.h"

/* The site's objects from index `first_object` on are in place. Each seed is a spot. */
void cave_site_add_pools (CaveSite *site, const CaveCell *seeds, int count, guint first_object);
