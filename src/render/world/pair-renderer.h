/* What is drawn on players only while there are two: badges, the bubble of a float, and the rings
 * that fill as one is helped up or calls. */
#pragma once

#include "render/world/interpolated-world.h"
#include "sim/pair.h"

static inline gboolean
cave_player_awaits_help (const CaveWorld *world, const CavePlayer *player)
{
  return cave_player_is_down (player) && cave_world_is_anyone_up (world);
}

/* Before all creatures, and after the players. */
void cave_draw_under_pair (CavePainter *painter, const CaveInterpolatedWorld *now);
void cave_draw_over_pair (CavePainter *painter, const CaveInterpolatedWorld *now);
