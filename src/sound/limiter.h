/* Turns the whole mix down, just before it would pass a ceiling, and slowly up again. It looks
 * ahead by holding a block back, so it never has to cut a wave off. */
#pragma once

#include "sound/block.h"

typedef struct
{
  float ceiling, recovery;
  float gain;
  float allowed; /* The most gain that the held block can take. */
  CaveStereo held[CAVE_BLOCK];
} CaveLimiter;

/* `recovery` is the seconds in which the gain can double. */
CaveLimiter cave_limiter_new (float ceiling, double recovery);

/* Takes a block, and leaves the one before in its place. */
void cave_limiter_run (CaveLimiter *self, CaveStereo *block);
