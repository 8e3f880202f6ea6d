/* What any generator can leave for a player to take: goods, and an offer by the exit. */
#pragma once

#include "dungeon/definitions/goods.h"
#include "dungeon/floor.h"

/* A pickup or, for a weapon, a stand that asks nothing for it. */
void cave_floor_add_goods (CaveFloor *floor, CaveGoods goods, CaveCell cell);

/* For a floor that is otherwise finished. It draws no random number and moves nothing, so a seed
 * gives the same floor with or without it. */
void cave_generator_add_offer (const CaveGenerator *generator, CaveFloor *floor);
