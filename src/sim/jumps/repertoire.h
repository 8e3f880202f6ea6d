/* The jumps that a person would try from one stretch of ground to another. */
#pragma once

#include "sim/jumps/jump.h"

/* Sets `best` to the most forgiving; FALSE if none gets there. Neither footing is a toy. With
 * `is_thorough`, each is polished before they are compared. */
gboolean cave_find_usual_jump (const CaveFooting *from, const CaveFooting *to, CaveJumpLab *lab,
                               gboolean is_thorough, CaveJump *best);
