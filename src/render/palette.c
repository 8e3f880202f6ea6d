#include "render/palette.h"

CaveColour
cave_tile_colour (CaveTile tile)
{
  static const CaveColour colours[CAVE_N_TILES] = {
    [CAVE_TILE_WALL] = 0x352f4a,   [CAVE_TILE_OPEN] = 0x957860, [CAVE_TILE_RIVER] = 0x2f7cab,
    [CAVE_TILE_SPIKES] = 0x8b8aa0, [CAVE_TILE_LAVA] = 0xf0601c, [CAVE_TILE_ICE] = 0xa5d5e8,
    [CAVE_TILE_LEDGE] = 0x9c5f34,
  };

  return colours[tile];
}

CaveColour
cave_item_colour (const CaveItem *item)
{
  static const CaveColour colours[] = {
    [CAVE_EFFECT_HEAL] = 0x66e877,      [CAVE_EFFECT_MAX_HEALTH] = 0x6ba6ff,
    [CAVE_EFFECT_DAMAGE] = 0xffa03a,    [CAVE_EFFECT_SPEED] = 0x52e8f2,
    [CAVE_EFFECT_FIRE_RATE] = 0xff66e0, [CAVE_EFFECT_COIN] = CAVE_COLOUR_CHEESE,
    [CAVE_EFFECT_KEY] = 0xe8c272,
  };

  return colours[item->effect];
}

CaveColour
cave_object_colour (const CaveObject *object)
{
  const CaveItem *item = cave_map_find (cave_rules_get ()->items, object->item);

  switch (object->type)
    {
    case CAVE_OBJECT_SPAWN:
      return CAVE_COLOUR_PLAYER;
    case CAVE_OBJECT_EXIT:
      return CAVE_COLOUR_CHEESE;
    case CAVE_OBJECT_ENEMY:
      return CAVE_COLOUR_HARM;
    case CAVE_OBJECT_PICKUP:
      return item != NULL ? cave_item_colour (item) : CAVE_COLOUR_PAPER;
    case CAVE_OBJECT_TORCH:
      return 0xffb35c;
    }

  g_assert_not_reached ();
}
