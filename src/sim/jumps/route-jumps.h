/* The jumps in a route that a search has found. They do for any shape of ground, and for toys, but
 * are seldom the most forgiving. */
#pragma once

#include "sim/jumps/jump.h"

/* Where a jump lies in its route, in ticks. It begins with its run-up. */
typedef struct
{
  guint begins, ends;
} CaveJumpSpan;

/* The first jump from one footing to another in a GArray of CaveCommand, from the tick `first` on,
 * which `body` is about to play. It moves `body` on to the jump's end. `goal` may be NULL, or a
 * footing in the air. FALSE if there is no jump. */
gboolean cave_route_find_jump (const GArray *route, guint first, CaveBody *body,
                               const CaveFooting *goal, CaveJumpLab *lab, CaveJumpPlan *jump,
                               CaveJumpSpan *span);

/* Drops the presses that such a jump can do without, and centres the rest. One with too many to
 * time keeps a window of 0. */
void cave_jump_tidy (CaveJumpPlan *self, CaveJumpLab *lab);
