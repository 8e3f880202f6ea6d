/* Which kind of enemy a generator places next. */

#pragma once

#include "base/random.h"
#include "dungeon/generator.h"

/* By the weights of its mix, or its one kind if that has none. */
const char *cave_mix_pick (const CaveGenerator *generator, CaveRandom *random);
