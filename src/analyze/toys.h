/* What the check must know of toys, beyond what its search finds by playing them. */
#pragma once

#include "analyze/inspection.h"

/* Warns of a toy that cannot work as it seems to. */
void cave_check_toy (const CaveInspection *site, const CaveObject *object);

/* The search does not try every timing, so it can miss a way. For the hopeful one, this lays ledges
 * wherever a toy could take a player at any time. FALSE on a floor without toys. */
gboolean cave_toys_lay_as_ledges (const CaveInspection *site, CaveGrid *terrain);

/* Whether a body that is let go in the tile may come down on a toy that bears it. If so, moves
 * `cell` down to there. */
gboolean cave_falls_on_toy (const CaveInspection *site, CaveCell *cell);
