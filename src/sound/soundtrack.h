/* Which music suits a world just now. */
#pragma once

#include "sim/world.h"

/* The name of a set, which is static: a boss's while one is in the fight, and otherwise the
 * theme's. A boss whose look has no music of its own gets that of one who lives in such a place. */
const char *cave_world_music (const CaveWorld *world);
