#include "generate/parts/mix.h"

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

static gboolean
suits (const CaveEnemyKind *kind, CaveSlotRole role)
{
  gboolean shoots = kind != NULL && cave_enemy_kind_ever_has (kind, CAVE_GOAL_SHOOT);

  return role == CAVE_SLOT_RANGED ? shoots : !shoots;
}

const char *
cave_mix_fill_slot (const CaveGenerator *generator, const CaveCatalogue *catalogue,
                    const CaveObject *enemy, CaveRandom *random)
{
  const GPtrArray *mix = generator->mix;
  double weights[CAVE_MOST_KEYS] = { 0 };
  int picked;

  if (enemy->slot == CAVE_SLOT_ANY)
    return cave_mix_pick (generator, random);

  for (guint i = 0; i < mix->len; i++)
    {
      const CaveShare *share = mix->pdata[i];

      weights[i] = suits (cave_map_find (catalogue->enemy_kinds, share->kind), enemy->slot)
                     ? share->weight
                     : 0;
    }

  picked = cave_random_pick (random, weights, (int) mix->len);
  return picked >= 0 ? ((const CaveShare *) mix->pdata[picked])->kind : enemy->kind;
}
