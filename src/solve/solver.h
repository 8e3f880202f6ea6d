/* Solves the puzzle of a floor in play: it searches the states of its levers, keys and timed gates,
 * with the game's own circuit and with the time that each walk takes. From the side it takes the
 * player to fly, which can only show that there is no way; bot/rehearsal.h finds one. */
#pragma once

#include "solve/plan.h"
#include "solve/tasks.h"

/* The work of one search, in about tiles looked at. It is a second or so. */
#define CAVE_SOLVER_BUDGET 30000000

typedef struct _CaveSolver CaveSolver;

/* It borrows a world that has a circuit, and the player. */
CaveSolver *cave_solver_new (const CaveWorld *world, const CavePlayer *player);
void cave_solver_free (CaveSolver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveSolver, cave_solver_free)

/* From the world as it is now. If it is solved, a GArray of CaveStep is filled with a way. */
CaveFinding cave_solver_solve (CaveSolver *self, const CavePremise *premise, gint64 budget,
                               GArray *steps);

/* The same for two players on these tiles, who take turns to move. Each step names its player. A
 * hopeful pair is stopped only by rock: it has no way, or is doubtful. */
CaveFinding cave_solver_solve_for_two (CaveSolver *self, const CavePremise *premise, CaveCell first,
                                       CaveCell second, gint64 budget, GArray *steps);

/* After a solving, has cave_solver_is_trigger () speak for one whose partner stays on that tile. */
void cave_solver_place_partner (CaveSolver *self, CaveCell cell);

/* Tiles with the same number are alike to the puzzle, and joined. */
int cave_solver_get_region (const CaveSolver *self, CaveCell cell);

/* Ways that surely lead to where not even a hopeful player can finish: an array that owns a GArray
 * of CaveStep for each, the shortest first. `is_complete` says whether it went everywhere. */
GPtrArray *cave_solver_find_dead_ends (CaveSolver *self,
                                       const CavePremise premises[CAVE_N_OUTLOOKS], gint64 budget,
                                       gboolean *is_complete);

/* Whether any search so far has been there. */
gboolean cave_solver_has_reached (const CaveSolver *self, CaveCell cell);

/* In any state of the signals. */
gboolean cave_solver_may_be_deadly (const CaveSolver *self, CaveCell cell);

/* Transfer none. */
const CaveTasks *cave_solver_get_tasks (const CaveSolver *self);

/* Whether stepping on the tile would be a step of its own, as things were at the last solving. */
gboolean cave_solver_is_trigger (CaveSolver *self, CaveCell cell);
