/* Searches a side-view floor by playing it: from each moment it tries every way to run, jump and
 * dash, with the game's own movement. So every tile that it reaches can be reached. Moments that
 * are nearly alike are merged, at first coarsely; where that leaves something out, it looks again
 * closely. */
#pragma once

#include "dungeon/tiles/flood.h"
#include "sim/motion/platforming.h"

typedef struct _CaveClimb CaveClimb;

/* It borrows the last two. `flood` lies over the terrain, has been started, and is given each tile
 * that is reached. `budget` counts down the ticks that may still be tried. Toys go on from how the
 * physics has them, with their power as it is; if it has none, from how the floor begins, all on.
 */
CaveClimb *cave_climb_new (CavePlatforming platforming, const CaveBody *start, CaveFlood *flood,
                           gint64 *budget);
/* From where the flood was started. */
CaveClimb *cave_climb_new_at_spawn (const CaveFloor *floor, const CaveCharacter *character,
                                    CaveFlood *flood, gint64 *budget);
void cave_climb_free (CaveClimb *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveClimb, cave_climb_free)

/* Before it has begun: makes the close search much finer, and as much slower. */
void cave_climb_refine (CaveClimb *self);

/* A little more of the coarse search. FALSE once it is exhausted, or the budget is. */
gboolean cave_climb_advance (CaveClimb *self);
/* The same, by no more than so many moments. */
gboolean cave_climb_spread (CaveClimb *self, int most);

/* After that, the close search for a GArray of CaveCell inside the floor. It stops at any new
 * foothold on the way to one. FALSE if it is exhausted first, or the budget is. */
gboolean cave_climb_look_closer (CaveClimb *self, const GArray *wanted);

/* A CaveCommand for each tick from the start to a tile, as proof; NULL if it was not reached. */
GArray *cave_climb_route (const CaveClimb *self, CaveCell cell);
/* The same to the first place found at which the player stands. */
GArray *cave_climb_route_to_ground (const CaveClimb *self);
/* The CaveBody after each tick of the route to a tile; empty if it was not reached. */
GArray *cave_climb_trace (const CaveClimb *self, CaveCell cell);

/* How a character moves on that terrain, without upgrades. */
CavePlatforming cave_climb_platforming (const CaveFloor *floor, const CaveGrid *terrain,
                                        const CaveCharacter *character);
