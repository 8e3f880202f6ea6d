/* What elites do beside what their kind does. */
#pragma once

#include "sim/world-private.h"

/* Returns whether its shield takes the blow. */
gboolean cave_elite_blocks (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *attacker,
                            double damage, CaveVec impulse);
void cave_elite_die (CaveWorld *world, const CaveEnemy *enemy);
/* Before the enemies' turn. */
void cave_step_elites (CaveWorld *world);
