#include "base/random.h"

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

int
cave_random_pick (CaveRandom *self, const double *weights, int count)
{
  double left = 0;
  int picked = -1;

  for (int i = 0; i < count; i++)
    left += weights[i];

  left = cave_random_range (self, 0, left);

  for (int i = 0; i < count && left >= 0; i++)
    if (weights[i] > 0)
      {
        picked = i;
        left -= weights[i];
      }

  return picked;
}

void
cave_random_shuffle (CaveRandom *self, gpointer elements, int count, gsize size)
{
  for (int i = count - 1; i > 0; i--)
    {
      char *a = (char *) elements + (gsize) i * size;
      char *b = (char *) elements + (gsize) cave_random_below (self, i + 1) * size;

      for (gsize byte = 0; byte < size; byte++)
        {
          char kept = a[byte];

          a[byte] = b[byte];
          b[byte] = kept;
        }
    }
}
