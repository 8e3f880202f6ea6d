#include "sound/leveller.h"

#define MOST_POWER 0.0125f /* −19 dB */
#define HIGHEST_PEAK 0.6f
#define MEMORY 1.0    /* The seconds over which power is measured. */
#define RECOVERY 0.25 /* From a peak. */

CaveLeveller
cave_leveller_new (void)
{
  return (CaveLeveller){ .gain = 1, .limiter = cave_limiter_new (HIGHEST_PEAK, RECOVERY) };
}

void
cave_leveller_run (CaveLeveller *self, CaveStereo *block)
{
  float sum = 0, before = self->gain;

  for (int i = 0; i < CAVE_BLOCK; i++)
    sum += block[i].left * block[i].left + block[i].right * block[i].right;

  self->power +=
    (sum / (2 * CAVE_BLOCK) - self->power) * (float) (CAVE_BLOCK_SECONDS / MEMORY) + CAVE_HUM;
  self->gain = self->power > MOST_POWER ? sqrtf (MOST_POWER / self->power) : 1;

  for (int i = 0; i < CAVE_BLOCK; i++)
    {
      float gain = cave_ramp (before, self->gain, i);

      block[i] = (CaveStereo){ block[i].left * gain, block[i].right * gain };
    }

  cave_limiter_run (&self->limiter, block);
}
