/* A floor's darkness. It dims the terrain, and leaves only the eyes of an enemy that is far off and
 * about to do nothing. Shots and warnings are drawn as ever. */
#pragma once

#include "render/painter/painter.h"
#include "sim/world.h"

/* What a player's lamp gains in the dark. */
void cave_light_lantern (CavePainter *painter, CaveVec position, CaveVec aim);

/* Above 0, and up to 1. */
double cave_enemy_visibility (const CaveWorld *world, const CaveEnemy *enemy);

static inline gboolean
cave_enemy_is_hidden (const CaveWorld *world, const CaveEnemy *enemy)
{
  return cave_enemy_visibility (world, enemy) <= 0.5;
}

void cave_draw_eyes_in_the_dark (CavePainter *painter, const CaveWorld *world,
                                 const CaveEnemy *enemy, CaveVec position);
