/* The `cave` generator: a drunkard's walk through solid rock. Only generate.c calls it. */
#pragma once

#include "generate/parts/commission.h"

gboolean cave_cave_check (const CaveGenerator *generator, GError **error);

/* Gives `floor`, which has its depth already, its tiles and objects. */
void cave_cave_paint (const CaveCommission *commission, CaveFloor *floor);
