/* What a player in the side view could still make of a moment, with nothing in the way. The search
 * uses it to tell which of two moments is the better one. It is a measure, and never a verdict. */
#pragma once

#include "sim/motion/platforming.h"

/* What the player has in hand. */
typedef enum
{
  CAVE_MEANS_DASH = 1 << 0,
  CAVE_MEANS_AIR_JUMP = 1 << 1,
  CAVE_MEANS_PUSH_OFF = 1 << 2, /* From the ground or a wall. */
  CAVE_MEANS_GROUND = 1 << 3,
  CAVE_N_MEANS = 1 << 4
} CaveMeans;

/* In tiles. */
typedef struct
{
  double left, right; /* Before falling to a given level. */
  double rise;
} CaveProspects;

static inline CaveMeans
cave_means_of (const CaveBody *player)
{
  return (cave_body_can_dash (player) ? CAVE_MEANS_DASH : 0) |
         (player->stance.has_air_jump ? CAVE_MEANS_AIR_JUMP : 0) |
         (player->stance.grace_left > 0 ? CAVE_MEANS_PUSH_OFF : 0) |
         (player->stance.is_grounded ? CAVE_MEANS_GROUND : 0);
}

/* `level` lies below the player. */
CaveProspects cave_prospects_of (const CavePlatforming *platforming, const CaveBody *player,
                                 double level);
