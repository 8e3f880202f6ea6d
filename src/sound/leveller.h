/* Holds music that is far too loud down to about the level of the built-in tracks, which it leaves
 * alone. It comes before the volume, so that no score can undo the slider or drown the effects. */
#pragma once

#include "sound/limiter.h"

typedef struct
{
  float power; /* The recent mean square of what came in. */
  float gain;
  CaveLimiter limiter;
} CaveLeveller;

CaveLeveller cave_leveller_new (void);

/* As a limiter does, it gives back the block before. */
void cave_leveller_run (CaveLeveller *self, CaveStereo *block);
