/* The sprite of whatever can wear a skin, in its first frame and at its own size unless it says. */
#pragma once

#include "dungeon/floor.h"
#include "render/art/raster.h"

static inline CaveSprite
cave_item_sprite (const CaveItem *item, int grow)
{
  return (CaveSprite){ "items", item->look, .grow = grow, .skin = item->skin };
}

static inline CaveSprite
cave_weapon_sprite (const CaveWeapon *weapon, int grow)
{
  return (CaveSprite){ "weapons", weapon->look, .grow = grow, .skin = weapon->skin };
}

/* Of an enemy kind, a character, a weapon or an item, as a catalogue has it. */
CaveSprite cave_sprite_of_definition (gconstpointer definition);

CaveSprite cave_speaker_sprite (const CaveObject *speaker, const CaveCatalogue *catalogue);
CaveSprite cave_ornament_sprite (const CaveObject *ornament, const CaveFloor *floor,
                                 const CaveCatalogue *catalogue);
