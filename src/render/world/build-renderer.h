/* What a build shows on and round creatures: companions, shields, boosts, a charge, and the
 * ailments of enemies. */
#pragma once

#include "render/world/interpolated-world.h"

/* These lie under the creatures, so that no companion hides an enemy. */
void cave_draw_companions (CavePainter *painter, const CaveInterpolatedWorld *now,
                           const CavePlayer *player);

/* `middle` is where the player is drawn, between these two. */
void cave_draw_behind_player (CavePainter *painter, const CavePlayer *player, CaveVec middle);
void cave_draw_before_player (CavePainter *painter, const CavePlayer *player, CaveVec middle);

/* Over the enemy. */
void cave_draw_ailments (CavePainter *painter, const CaveInterpolatedWorld *now,
                         const CaveEnemy *enemy);
