/* The beat to which all that tells of low health keeps time. */
#pragma once

#include "render/painter/painter.h"
#include "sim/builds.h"

static inline gboolean
cave_is_low_on_health (const CavePlayer *player)
{
  return !cave_player_is_down (player) &&
         player->hero.health <= CAVE_LOW_HEALTH * player->hero.max_health;
}

/* From 0 to 1. It peaks on each second of the world's time, as the sound does, unless the player
 * wants it still. */
static inline double
cave_heartbeat (const CavePainter *painter, const CaveWorld *world)
{
  double left = 1 - (double) (world->tick % CAVE_TICK_RATE) / CAVE_TICK_RATE;

  return painter->comfort.fewer_flashes || painter->comfort.reduced_motion ? 0.5 : left * left;
}
