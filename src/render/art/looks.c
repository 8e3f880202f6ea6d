#include "render/art/looks.h"

#include "dungeon/objects/speaker.h"
#include "render/art/ornament-art.h"

CaveSprite
cave_sprite_of_definition (gconstpointer definition)
{
  const CaveCharacter *character = definition;
  const CaveEnemyKind *kind = definition;

  if (cave_record_is (definition, &cave_character_schema))
    return (CaveSprite){ "creatures", character->look, .skin = character->skin };
  if (cave_record_is (definition, &cave_weapon_schema))
    return cave_weapon_sprite (definition, 0);
  if (cave_record_is (definition, &cave_item_schema))
    return cave_item_sprite (definition, 0);

  return (CaveSprite){ "creatures", cave_looks[kind->look], .skin = kind->skin };
}

CaveSprite
cave_speaker_sprite (const CaveObject *speaker, const CaveCatalogue *catalogue)
{
  return (CaveSprite){ "speakers", cave_talker_portrait (speaker),
                       .skin =
                         cave_catalogue_skin (catalogue, speaker->picture, speaker->recolour) };
}

CaveSprite
cave_ornament_sprite (const CaveObject *ornament, const CaveFloor *floor,
                      const CaveCatalogue *catalogue)
{
  CaveSprite sprite = { "ornaments", cave_ornament_looks[ornament->look],
                        .skin =
                          cave_catalogue_skin (catalogue, ornament->picture, ornament->recolour) };
  CaveThemeArt theme;

  if (!cave_ornament_is_of_a_theme (ornament->look))
    return sprite;

  theme = cave_ornament_theme (ornament, floor, catalogue);
  sprite.folder = theme.folder;
  if (cave_skin_equal (sprite.skin, (CaveSkin){ 0 }))
    sprite.skin = ornament->look == CAVE_ORNAMENT_LITTER     ? theme.ground
                  : ornament->look == CAVE_ORNAMENT_BOULDERS ? theme.rock
                                                             : theme.growth;

  return sprite;
}
