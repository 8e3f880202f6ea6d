#include "generate/mix.h"

const char *
cave_mix_pick (const CaveGenerator *generator, CaveRandom *random)
{
  const GPtrArray *mix = generator->mix;
  double weights[CAVE_MOST_KEYS] = { 0 };
  int picked;

  for (guint i = 0; i < mix->len; i++)
    weights[i] = ((const CaveShare *) mix->pdata[i])->weight;

  picked = cave_random_pick (random, weights, (int) mix->len);
  return picked >= 0 ? ((const CaveShare *) mix->pdata[picked])->kind : generator->enemy_kind;
}
