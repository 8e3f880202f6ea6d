#include "sound/soundtrack.h"

#include "dungeon/media/tracks.h"
#include "sound/bank.h"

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

/* Returns whether it is another than before. */
static gboolean
read_own_score (CaveSoundtrack *self, const CaveWorld *world)
{
  const CaveOwnScore *own = cave_map_find (world->catalogue->scores, world->floor->score);
  const char *text = own != NULL ? own->text : NULL;

  if (g_strcmp0 (text, self->text) == 0)
    return FALSE;

  cave_soundtrack_clear (self);
  self->text = g_strdup (text);
  self->score = text != NULL ? cave_bank_parse_score (text, NULL, NULL) : NULL;
  return TRUE;
}

static CaveMusic
choose (const CaveSoundtrack *self, const CaveWorld *world)
{
  int music = world->floor->score == NULL ? world->floor->music : CAVE_MUSIC_OF_THEME;

  if (self->score != NULL)
    return (CaveMusic){ .score = self->score };
  if (music >= CAVE_FIRST_TRACK)
    return (CaveMusic){ .track = cave_music_names[music] };
  if (music == CAVE_MUSIC_SILENCE && cave_world_find_boss (world) == NULL)
    return (CaveMusic){ NULL };

  return (CaveMusic){ .set = cave_world_music (world) };
}

gboolean
cave_soundtrack_follow (CaveSoundtrack *self, const CaveWorld *world, gboolean is_new_floor)
{
  gboolean is_new_score = read_own_score (self, world);
  CaveMusic before = self->music;

  self->music = choose (self, world);
  return is_new_score || g_strcmp0 (self->music.set, before.set) != 0 ||
         self->music.track != before.track || is_new_floor;
}

void
cave_soundtrack_clear (CaveSoundtrack *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->score, cave_score_unref);
}
