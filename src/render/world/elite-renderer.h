/* What an elite is doing: its shield, its thorns, its pulse, its trail. */
#pragma once

#include "render/painter/elite-marks.h"
#include "sim/world.h"

/* Before the creature. It may change the pose, and returns how opaque the creature is to be. */
double cave_draw_under_elite (CavePainter *painter, const CaveEnemy *enemy, CaveCreaturePose *pose,
                              CaveVec position, double alpha);
void cave_draw_over_elite (CavePainter *painter, const CaveWorld *world, const CaveEnemy *enemy,
                           const CaveCreaturePose *pose, CaveVec position, double alpha);
