/* The window is one player's: it has their camera, their HUD and their controls. Any other in the
 * run is drawn, and stands still. */
#pragma once

#include "sim/world.h"

#define CAVE_LOCAL_PLAYER 0

static inline const CavePlayer *
cave_local_player (const CaveWorld *world)
{
  return &world->players.at[CAVE_LOCAL_PLAYER];
}
