#include "sound/soundtrack.h"

/* Each is a look, and a set in mix.json. */
static const char *const boss_sets[] = { "rat-king", "geode-mole",     "sphinx", "mother-mould",
                                         "rindworm", "scarab-pharaoh", NULL };

/* In the order of cave_theme_names. */
static const char *const boss_sets_by_theme[] = { "mother-mould", "rat-king", "geode-mole",
                                                  "sphinx", "rindworm" };
G_STATIC_ASSERT (G_N_ELEMENTS (boss_sets_by_theme) == CAVE_N_THEMES);

const char *
cave_world_music (const CaveWorld *world)
{
  const CaveEnemy *boss = cave_world_find_boss (world);

  if (boss == NULL)
    return cave_theme_names[world->floor->theme];

  return g_strv_contains (boss_sets, cave_looks[boss->kind->look])
           ? cave_looks[boss->kind->look]
           : boss_sets_by_theme[world->floor->theme];
}
