/* Sets the locked areas of a painted floor into one that was generated afresh. */
#pragma once

#include "dungeon/floor.h"

/* `fresh` grows until the areas fit, takes their tiles, objects and rooms in place of its own, and
 * is dug through to join up with them. A spawn or an exit that they hold replaces its own, and
 * references to what was not locked are dropped. */
void cave_splice (CaveFloor *fresh, const CaveFloor *kept);

/* Whether a locked area would cut into one of its rooms, which would then be no room. */
gboolean cave_splice_spoils_a_room (const CaveFloor *fresh, const CaveFloor *kept);
