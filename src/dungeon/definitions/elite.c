#include "dungeon/definitions/elite.h"

#include <glib/gi18n.h>

#define ROLLS 3

const char *const cave_elite_names[] = { "none",    "swift",    "shielded", "volatile",
                                         "mending", "spiteful", "ghostly",  NULL };
const char *const cave_elite_labels[] = { N_ ("No"),       N_ ("Swift"),
                                          N_ ("Shielded"), N_ ("Volatile"),
                                          N_ ("Mending"),  N_ ("Spiteful"),
                                          N_ ("Ghostly"),  NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (cave_elite_names) == CAVE_N_ELITES + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cave_elite_labels) == CAVE_N_ELITES + 1);

CaveEnemyDrops
cave_enemy_drops (const CaveEnemyKind *kind, const char *loot, gboolean is_elite)
{
  const char *table = loot != NULL ? loot : kind->loot;

  if (is_elite && table == NULL)
    return (CaveEnemyDrops){ g_intern_static_string ("upgrades"), 1 };

  return (CaveEnemyDrops){ table, is_elite ? ROLLS : 1 };
}

CaveElite
cave_elite_roll (CaveRandom *random, double share, const CaveEnemyKind *kind)
{
  /* Both are always drawn, so a larger share keeps the elites of a smaller one. */
  double luck = cave_random_range (random, 0, 1);
  CaveElite elite = cave_random_between (random, CAVE_ELITE_NONE + 1, CAVE_N_ELITES - 1);
  gboolean is_fit = kind != NULL && !cave_enemy_kind_is_boss (kind) && kind->damage > 0;

  return is_fit && luck < share ? elite : CAVE_ELITE_NONE;
}
