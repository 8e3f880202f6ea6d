/* Poses, lights and draws a player, and the see-through one of another run. */
#pragma once

#include "render/world/interpolated-world.h"

void cave_light_player (CavePainter *painter, const CaveInterpolatedWorld *now,
                        const CavePlayer *player);
void cave_draw_player (CavePainter *painter, const CaveInterpolatedWorld *now,
                       const CavePlayer *player);

/* Keeps the way that it faces while it moves neither left nor right. */
void cave_ghost_move (CaveGhost *self, CaveVec position, CaveVec velocity);

/* Puts a player of a world's shallow copy where the ghost is, so that the camera and the lamp go
 * with it, and the room that it is in is lit. */
void cave_ghost_place_player (const CaveGhost *self, const CaveWorld *copy, CavePlayer *player);

void cave_draw_ghost (CavePainter *painter, const CaveInterpolatedWorld *now,
                      const CaveGhost *ghost);
