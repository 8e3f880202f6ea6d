/* Poses and draws the enemies. */

#pragma once

#include "render/world/interpolated-world.h"

/* Orders the sheets of every creature that the floor can bring, so that none stalls a fight. */
void cave_order_creatures (CavePainter *painter, const CaveWorld *world);

/* On the ground: where enemies will appear, and the lines along which they will charge. */
void cave_draw_warnings (CavePainter *painter, const CaveWorld *world);
void cave_draw_enemy (CavePainter *painter, const CaveInterpolatedWorld *now,
                      const CaveEnemy *enemy);

static inline CaveVec
cave_interpolate_enemy (const CaveInterpolatedWorld *self, const CaveEnemy *enemy)
{
  return cave_vec_mix (enemy->previous, enemy->position, self->blend);
}
