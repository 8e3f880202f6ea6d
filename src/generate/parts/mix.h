/* Which kind of enemy a generator places next. */

#pragma once

#include "base/random.h"
#include "dungeon/floor.h"

/* By the weights of its mix, or its one kind if that has none. */
const char *cave_mix_pick (const CaveGenerator *generator, CaveRandom *random);
/* Of the kinds that suit an enemy's slot. If none does, it keeps its own. */
const char *cave_mix_fill_slot (const CaveGenerator *generator, const CaveCatalogue *catalogue,
                                const CaveObject *enemy, CaveRandom *random);
