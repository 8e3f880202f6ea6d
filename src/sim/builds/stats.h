/* Conditions and counters, which changes and triggers share. */
#pragma once

#include "sim/builds/sources.h"

gboolean cave_condition_holds (CaveCondition condition, const CavePlayer *player,
                               const CaveSurroundings *surroundings, const CaveMemory *memory);
/* 1 for CAVE_COUNTER_NONE. `most` may be 0. */
double cave_counter_read (CaveCounter counter, int most, const CavePlayer *player,
                          const CaveSurroundings *surroundings, const CaveMemory *memory);

/* The same as cave_player_refresh (), with no need for a world. */
void cave_player_settle_stats (CavePlayer *player, const CaveSurroundings *surroundings);
