/* The jumps that a person would try from one footing to another. */
#pragma once

#include "sim/jumps/jump.h"

/* Sets `best` to the most forgiving; FALSE if none gets there. It waits until what moves is
 * nearest. With `is_thorough`, each is polished before they are compared. */
gboolean cave_find_usual_jump (const CaveFooting *from, const CaveFooting *to, CaveJumpLab *lab,
                               gboolean is_thorough, CaveJumpPlan *best);
