/* The ground to which a player may be brought. */
#pragma once

#include "sim/world.h"

/* Whether one could stand on the tile unharmed, and it is no doorway. */
gboolean cave_world_is_safe_at (const CaveWorld *world, CaveCell cell);

/* Keeps their tile in mind, if they stand safely on it. */
void cave_player_note_foothold (const CaveWorld *world, CavePlayer *player);

/* A safe tile beside their foothold, or else that itself; CAVE_NOWHERE if they are far from any. */
CaveCell cave_player_find_landing (const CaveWorld *world, const CavePlayer *player);
