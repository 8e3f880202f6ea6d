/* Poses and draws the enemies. */

#pragma once

#include "render/moment.h"

/* Orders the sheets of every creature that the floor can bring, so that none stalls a fight. */
void cave_order_creatures (CaveStage *stage, const CaveWorld *world);

/* On the ground: where enemies will appear, and the lines along which they will charge. */
void cave_draw_warnings (CaveStage *stage, const CaveWorld *world);
void cave_draw_enemy (CaveStage *stage, const CaveMoment *moment, const CaveEnemy *enemy);

static inline CaveVec
cave_moment_enemy (const CaveMoment *self, const CaveEnemy *enemy)
{
  return cave_vec_mix (enemy->previous, enemy->position, self->blend);
}
