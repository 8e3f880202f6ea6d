/* What enemies do beside the goal whose turn it is: they guard, leave a trail, count down to a dive
 * or a blink, and make their entrance. A floor without such kinds never comes here. */
#pragma once

#include "sim/world-private.h"

/* Before the enemies' turn. */
void cave_step_habits (CaveWorld *world);
/* For one that is guarding. Returns whether its shield takes the blow. */
gboolean cave_guard_blocks (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *attacker,
                            double damage, CaveVec impulse);
/* It pauses, out of reach, and its shots are gone. */
void cave_boss_pose (CaveWorld *world, CaveEnemy *boss);
