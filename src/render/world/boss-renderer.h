/* How far gone a boss is, shown on its body: an aura from its second phase, and from its last the
 * sheet NAME-enraged or, for a look without one, a red outline. */
#pragma once

#include "render/painter/creature-pose.h"
#include "sim/world.h"

/* Returns whether its look has such a sheet. */
gboolean cave_creature_pose_enrage (CaveCreaturePose *self);
/* Before the creature. It may change the pose. */
void cave_draw_under_boss (CavePainter *painter, const CaveEnemy *boss, CaveCreaturePose *pose,
                           CaveVec position);
