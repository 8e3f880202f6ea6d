/* The `cave` generator: a drunkard's walk through solid rock. Only generate.c calls it. */
#pragma once

#include "dungeon/dungeon.h"

gboolean cave_cave_check (const CaveGenerator *generator, GError **error);

/* Gives `floor`, which has its depth already, its tiles and objects. */
void cave_cave_paint (const CaveGenerator *generator, const CaveCatalogue *catalogue, guint64 seed,
                      CaveFloor *floor);
