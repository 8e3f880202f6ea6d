#include "app/play/run-pictures.h"

#include "app/common/local-player.h"
#include "dungeon/definitions/titles.h"
#include "render/painter/creature-pose.h"

typedef struct
{
  const char *title; /* Untranslated. */
  CaveSprite sprite;
} Picture;

static const Picture traps[] = {
  { "A Long Fall", { "things", "pit" } },
  { "Dart Trap", { "things", "darts", 1 } },
  { "Deadly Stakes", { "things", "stakes" } },
  { "Flame Vent", { "things", "vent", 2 } },
  { "Lava", { "things", "flame" } },
  { "Spikes", { "things", "spikes" } },
  { NULL },
};

static const Picture endings[] = {
  { "The Abyss", { "endings", "abyss", CAVE_ALL_FRAMES } },
  { "The Creamery", { "endings", "creamery", CAVE_ALL_FRAMES } },
  { "The Endless Cave", { "endings", "endless-cave", CAVE_ALL_FRAMES } },
  { "The Expedition", { "endings", "expedition", CAVE_ALL_FRAMES } },
  { "The Vault", { "endings", "vault", CAVE_ALL_FRAMES } },
  { NULL },
};

static CaveSprite
look_up (const Picture *pictures, const char *title, CaveSprite fallback)
{
  for (const Picture *picture = pictures; picture->title != NULL; picture++)
    if (g_strcmp0 (picture->title, title) == 0)
      return picture->sprite;

  return fallback;
}

CaveSprite
cave_picture_of_death (const CaveRun *run)
{
  const char *killer = run->tally->killer;
  const GPtrArray *kinds = run->catalogue->enemy_kinds;

  for (guint i = 0; killer != NULL && i < kinds->len; i++)
    {
      const CaveEnemyKind *kind = kinds->pdata[i];

      if (g_str_equal (cave_definition_title (kind), cave_killer_title (killer)))
        return (CaveSprite){ "creatures", cave_looks[kind->look] };
    }

  return look_up (traps, killer,
                  (CaveSprite){ "creatures", cave_local_player (run->world)->character->look,
                                (CAVE_MOTION_DEATH + 1) * CAVE_FRAMES_IN_ROW - 1 });
}

CaveSprite
cave_picture_of_ending (const CaveDungeon *dungeon)
{
  return look_up (endings, dungeon->name, (CaveSprite){ "endings", "daylight", CAVE_ALL_FRAMES });
}
