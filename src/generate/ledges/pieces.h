/* Chains painted pieces into a finished course of ledges. */
#pragma once

#include "generate/parts/commission.h"

/* Each follows a pillar, which comes again behind it, so that no jump changes. One for which the
 * floor has no room is left out. `platforms` is the course's plan. */
void cave_course_add_pieces (const CaveCommission *commission, const GArray *platforms,
                             CaveFloor *floor);
