/* What an elite's shield and that of the `guard` goal have in common. */
#pragma once

#include "sim/shots/targets.h"

/* The unit towards where a blow came from. */
static inline CaveVec
cave_blow_source (const CaveEnemy *enemy, const CavePlayer *attacker, CaveVec impulse)
{
  return cave_vec_unit (cave_vec_is_zero (impulse)
                          ? cave_vec_sub (attacker->body.position, enemy->position)
                          : cave_vec_scale (impulse, -1));
}

/* After a tick of turning towards the unit `wanted`, at so many degrees a second. */
static inline CaveVec
cave_shield_turned (CaveVec facing, CaveVec wanted, double speed)
{
  double step = speed * CAVE_TICK_SECONDS;

  if (cave_is_in_arc (wanted, 0, 2, facing, 2 * step))
    return wanted;

  return cave_vec_unit (
    cave_vec_turn (facing, copysign (step, facing.x * wanted.y - facing.y * wanted.x)));
}
