/* The `arena` generator: one large room, and waves of enemies. Only generate.c calls it. */

#pragma once

#include "dungeon/dungeon.h"

gboolean cave_arena_check (const CaveGenerator *generator, GError **error);
/* Gives `floor` its tiles, rooms and objects. */
void cave_arena_paint (const CaveGenerator *generator, const CaveCatalogue *catalogue, guint64 seed,
                       CaveFloor *floor);
