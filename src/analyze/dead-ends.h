/* Places that a player can get into, and from there to no exit. */
#pragma once

#include "analyze/puzzle.h"

/* For a quest that can be won. */
void cave_check_dead_ends (const CaveQuest *quest);
