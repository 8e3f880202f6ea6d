#include "app/play/killer-picture.h"

#include "app/common/portrait.h"
#include "dungeon/definitions/titles.h"
#include "render/painter/creature-pose.h"

typedef struct
{
  const char *killer; /* As a tally has it. */
  CaveSprite sprite;
} Picture;

static const Picture traps[] = {
  { "A Long Fall", { "things", "pit" } },      { "Dart Trap", { "things", "darts", 1 } },
  { "Deadly Stakes", { "things", "stakes" } }, { "Flame Vent", { "things", "vent", 2 } },
  { "Lava", { "things", "flame" } },           { "Spikes", { "things", "spikes" } },
};

CaveSprite
cave_picture_of_killer (const CaveRun *run)
{
  const char *killer = run->tally->killer;
  const GPtrArray *kinds = run->catalogue->enemy_kinds;

  for (guint i = 0; killer != NULL && i < kinds->len; i++)
    {
      const CaveEnemyKind *kind = kinds->pdata[i];

      if (g_str_equal (cave_definition_title (kind), cave_killer_title (killer)))
        return cave_sprite_of_definition (kind);
    }

  for (guint i = 0; i < G_N_ELEMENTS (traps); i++)
    if (g_strcmp0 (traps[i].killer, killer) == 0)
      return traps[i].sprite;

  return cave_character_pose (run->world->players.at[0].character, CAVE_MOTION_DEATH,
                              CAVE_FRAMES_IN_ROW - 1, FALSE)
    .sprite;
}
