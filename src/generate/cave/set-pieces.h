/* Stamps templates into the rock of a finished cave, and digs to each. */
#pragma once

#include "generate/parts/commission.h"

/* The floor grows where its rock is too thin. A template that brings a spawn or a way out replaces
 * the cave's. One for which the floor has no room is left out. Returns where the tile 0, 0 now is.
 */
CaveCell cave_add_set_pieces (const CaveCommission *commission, CaveFloor *floor);
