#include "sound/soundtrack.h"

/* Each is a look, and a set in mix.json. */
static const char *const boss_sets[] = { "rat-king", "geode-mole",     "sphinx", "mother-mould",
                                         "rindworm", "scarab-pharaoh", NULL };

static const char *
boss_set_for (CaveTheme theme)
{
  switch (theme)
    {
    case CAVE_THEME_CELLAR:
      return "rat-king";
    case CAVE_THEME_MINE:
    case CAVE_THEME_GLACIER:
      return "geode-mole";
    case CAVE_THEME_DESERT:
      return "sphinx";
    case CAVE_THEME_HIVE:
      return "scarab-pharaoh";
    case CAVE_THEME_ABYSS:
    case CAVE_THEME_FURNACE:
      return "rindworm";
    default:
      return "mother-mould";
    }
}

const char *
cave_world_music (const CaveWorld *world)
{
  const CaveEnemy *boss = cave_world_find_boss (world);
  CaveTheme theme = cave_floor_base_theme (world->floor, world->catalogue);

  if (boss == NULL)
    return cave_theme_names[theme];

  return g_strv_contains (boss_sets, cave_looks[boss->kind->look]) ? cave_looks[boss->kind->look]
                                                                   : boss_set_for (theme);
}
