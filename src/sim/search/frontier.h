/* Where a close search of a side-view floor could still be of use. Its goals are the tiles that are
 * wanted, and every foothold not yet reached from which a goal is in range. Range is judged
 * generously, as if thin lava did no harm and every door stood open. */
#pragma once

#include "sim/search/prospects.h"

typedef struct _CaveFrontier CaveFrontier;

/* `wanted` is a GArray of CaveCell. `visits` holds 0 for each tile of the terrain that has not been
 * reached. The work is taken from `budget`. It borrows `platforming`. */
CaveFrontier *cave_frontier_new (const CavePlatforming *platforming, const GArray *wanted,
                                 const guint *visits, gint64 *budget);
void cave_frontier_free (CaveFrontier *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveFrontier, cave_frontier_free)

gboolean cave_frontier_is_goal (const CaveFrontier *self, CaveCell cell);

/* FALSE if the player surely gets to no goal without touching down first. */
gboolean cave_frontier_is_in_range (const CaveFrontier *self, const CaveBody *player);
