/* How an enemy gets about in the side view. It finds no way round: it heads straight for its goal,
 * and at a step or an edge tries a few leaps in its head, with the movement that it would make. */
#pragma once

#include "sim/world-private.h"

/* Sets the step for this tick, or begins a leap. FALSE if it can get no nearer. */
gboolean cave_footwork_head_for (const CaveWorld *world, CaveEnemy *enemy, CaveVec goal,
                                 double longest, CaveVec *step);

/* Moves it, and lets it fall. It takes the `willing` step only where that is safe. */
void cave_footwork_move (const CaveWorld *world, CaveEnemy *enemy, double willing, double forced);
