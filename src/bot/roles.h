/* The bot's part in a puzzle for two. Each bot works out the same plan from the world alone, takes
 * its first step if that is its own, and otherwise stays where it is. So it needs no word with its
 * partner, who may be a person. */
#pragma once

#include "bot/mind.h"

gboolean cave_roles_are_needed (const CaveWorld *world);

/* With a solver of the first player. FALSE if there is no plan for this bot, as for the second once
 * the first can finish alone. */
gboolean cave_roles_solve (CaveSolver *solver, const CaveMind *mind, CavePremise premise,
                           GArray *steps);

/* In a plan for two it makes no detours, since the other counts on where it is. */
void cave_roles_amend_agenda (CaveMind *mind);

/* Whether either player has done anything that matters since `stamp` was last set by this. */
gboolean cave_roles_have_changed (const CaveSolver *solver, const CaveMind *mind, guint64 *stamp);
