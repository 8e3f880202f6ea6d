/* Draws a world: its lit terrain and everything that is in it, nearer things over further ones. */

#pragma once

#include "render/world/interpolated-world.h"

void cave_draw_world (CavePainter *painter, const CaveCamera *camera,
                      const CaveInterpolatedWorld *now);
