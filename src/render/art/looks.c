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

/* Each of a floor's objects may have a colour of its own. */
static CaveSprite
dress (const char *folder, const char *name, const CaveObject *object,
       const CaveCatalogue *catalogue)
{
  CaveSkin skin = cave_catalogue_skin (catalogue, object->picture, object->recolour);

  return (CaveSprite){ folder, name, .is_budgeted = cave_skin_is_worn (skin), .skin = skin };
}

CaveSprite
cave_speaker_sprite (const CaveObject *speaker, const CaveCatalogue *catalogue)
{
  return dress ("speakers", cave_talker_portrait (speaker), speaker, catalogue);
}

CaveSprite
cave_ornament_sprite (const CaveObject *ornament, const CaveFloor *floor,
                      const CaveCatalogue *catalogue)
{
  CaveSprite sprite = dress ("ornaments", cave_ornament_looks[ornament->look], ornament, catalogue);
  CaveThemeArt theme;

  if (!cave_ornament_is_of_a_theme (ornament->look))
    return sprite;

  theme = cave_ornament_theme (ornament, floor, catalogue);
  sprite.folder = theme.folder;
  if (!cave_skin_is_worn (sprite.skin))
    sprite.skin = ornament->look == CAVE_ORNAMENT_LITTER     ? theme.ground
                  : ornament->look == CAVE_ORNAMENT_BOULDERS ? theme.rock
                                                             : theme.growth;

  return sprite;
}
