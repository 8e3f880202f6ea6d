/* Places that a player can get into, and from there to no exit. */
#pragma once

#include "analyze/puzzle.h"

/* For a quest that can be won. From above, a walkthrough takes it that the player can go back from
 * anywhere. Where that is not so, this returns the tiles from which they can; otherwise NULL. */
CaveFlood *cave_check_dead_ends (const CaveQuest *quest);

/* For a side-view puzzle: the places that no state of its signals lets a player climb out of. */
void cave_check_holes (const CaveInspection *site);
