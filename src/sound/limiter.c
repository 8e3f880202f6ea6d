#include "sound/limiter.h"

CaveLimiter
cave_limiter_new (float ceiling, double recovery)
{
  return (CaveLimiter){ ceiling, (float) exp2 (CAVE_BLOCK_SECONDS / recovery), .gain = 1,
                        .allowed = 1 };
}

void
cave_limiter_run (CaveLimiter *self, CaveStereo *block)
{
  float peak = self->ceiling, allowed, next;

  for (int i = 0; i < CAVE_BLOCK; i++)
    peak = MAX (peak, MAX (fabsf (block[i].left), fabsf (block[i].right)));

  /* Both ends of the ramp suit the held block, so all of it does. */
  allowed = self->ceiling / peak;
  next = MIN (self->gain * self->recovery, MIN (self->allowed, allowed));

  for (int i = 0; i < CAVE_BLOCK; i++)
    {
      CaveStereo held = self->held[i];
      float gain = cave_ramp (self->gain, next, i);

      self->held[i] = block[i];
      block[i] = (CaveStereo){ held.left * gain, held.right * gain };
    }

  self->gain = next;
  self->allowed = allowed;
}
