/* Draws a world: its lit terrain and everything that is in it, nearer things over further ones. */

#pragma once

#include "render/world/interpolated-world.h"

void cave_draw_world (CavePainter *painter, const CaveCamera *camera,
                      const CaveInterpolatedWorld *now);

/* In a dry run, after that: orders the art of objects that are out of sight, too. */
void cave_order_objects (CavePainter *painter, const CaveWorld *world);
