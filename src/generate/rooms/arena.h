/* The `arena` generator: one large room, and waves of enemies. Only generate.c calls it. */

#pragma once

#include "generate/parts/commission.h"

gboolean cave_arena_check (const CaveGenerator *generator, GError **error);
/* Gives `floor` its tiles, rooms and objects. */
void cave_arena_paint (const CaveCommission *commission, CaveFloor *floor);
