/* Where a player can get to from one place, in either view, while no door opens or shuts. */
#pragma once

#include "sim/search/climb.h"

typedef struct
{
  CaveFlood *flood; /* What has been reached so far. */
  CavePlatforming platforming;
  CaveBody start;
  gint64 *budget;
  CaveClimb *climb; /* From the side. */
  gboolean is_coarse;
  int n_dashed; /* From above: the tiles that have been dashed from. */
} CaveExplorer;

/* It borrows the platforming's terrain, and the budget, which it counts down. */
CaveExplorer *cave_explorer_new (CavePlatforming platforming, const CaveBody *start,
                                 gint64 *budget);
void cave_explorer_free (CaveExplorer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveExplorer, cave_explorer_free)

/* Before it has begun: makes it miss less. From above, it may then also reach too much. */
void cave_explorer_refine (CaveExplorer *self);

/* Searches on, and returns whether there may be more to find. From the side, once the coarse search
 * is over it looks only for `wanted`, a GArray of CaveCell. */
gboolean cave_explorer_advance (CaveExplorer *self, const GArray *wanted);

/* From the side: the player on first coming to a tile that has been reached. `checkpoint` is set to
 * the last of `checkpoints` that was touched on the way, if any was. */
CaveBody cave_explorer_go_to (const CaveExplorer *self, CaveCell cell, const GPtrArray *checkpoints,
                              const CaveObject **checkpoint);

/* Whether a player can stay on the tile. */
static inline gboolean
cave_can_stand (const CaveFloor *floor, const CaveGrid *terrain, CaveCell cell)
{
  return !cave_grid_is (terrain, cell, CAVE_TILES_UNWALKABLE) &&
         (!cave_floor_is_side_on (floor) ||
          (cell.y < floor->tiles->height &&
           cave_grid_is (terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING)));
}
