/* The `rooms` generator: a chain of rooms, with side branches. Only generate.c calls it. */

#pragma once

#include "dungeon/dungeon.h"

gboolean cave_rooms_check (const CaveGenerator *generator, GError **error);
/* Gives `floor` its tiles, rooms and objects. */
void cave_rooms_paint (const CaveGenerator *generator, const CaveCatalogue *catalogue, guint64 seed,
                       CaveFloor *floor);
