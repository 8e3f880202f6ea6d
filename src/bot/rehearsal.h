/* Solves a puzzle from the side by playing it: in a copy of the world it tries one step after
 * another, with routes that the bot could take. So a way that it finds is real, with every timing
 * and all that moves; but it may miss one. Blows and traps do its player no harm. */
#pragma once

#include "solve/solver.h"

/* If it is solved, a GArray of CaveStep is filled with a way. `reached`, unless it is NULL, has a
 * flag for each tile of the terrain, which is set for those that it could have got to. */
CaveFinding cave_rehearse (const CaveWorld *world, const CavePlayer *player,
                           const CavePremise *premise, GArray *steps, guint8 *reached);

/* As cave_solver_find_dead_ends (), by playing every step but those that leave. */
GPtrArray *cave_rehearse_dead_ends (const CaveWorld *world, const CavePlayer *player,
                                    const CavePremise premises[CAVE_N_OUTLOOKS]);
