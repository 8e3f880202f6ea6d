/* How much a jump forgives. Both of these take one that gets there, move its presses to where they
 * have most room, and set its window. */
#pragma once

#include "sim/jumps/jump.h"

/* Puts each press in the middle of the times that do. */
void cave_jump_centre (CaveJumpPlan *self, CaveJumpLab *lab);

/* After that: lets the presses that have room to spare give some to the tightest. It is slower. */
void cave_jump_polish (CaveJumpPlan *self, CaveJumpLab *lab);
