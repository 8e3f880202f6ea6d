#include "base/random.h"

#include "base/hash.h"

CaveRandom
cave_random_new (guint64 seed, guint64 stream)
{
  return (CaveRandom){ cave_hash_add (seed, stream) };
}

guint64
cave_random_next (CaveRandom *self)
{
  self->state += CAVE_GOLDEN_GAMMA;
  return cave_hash_scramble (self->state);
}

int
cave_random_below (CaveRandom *self, int count)
{
  g_assert (count > 0);

  /* The bias of the remainder is below 2⁻³², and unlike rejection it always ends. */
  return (int) (cave_random_next (self) % (guint64) count);
}

int
cave_random_between (CaveRandom *self, int low, int high)
{
  return low + cave_random_below (self, high - low + 1);
}

double
cave_random_range (CaveRandom *self, double low, double high)
{
  return low + (high - low) * ((double) (cave_random_next (self) >> 11) * 0x1p-53);
}
