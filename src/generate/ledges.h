/* The `ledges` generator: a side-view course from left to right. */
#pragma once

#include "dungeon/dungeon.h"

gboolean cave_ledges_check (const CaveGenerator *generator, GError **error);
void cave_ledges_paint (const CaveGenerator *generator, const CaveCatalogue *catalogue,
                        guint64 seed, CaveFloor *floor);
