#include "render/art/palette.h"

CaveColour
cave_tile_colour (CaveTile tile)
{
  static const CaveColour colours[CAVE_N_TILES] = {
    [CAVE_TILE_WALL] = 0x352f4a,   [CAVE_TILE_OPEN] = 0x957860, [CAVE_TILE_RIVER] = 0x2f7cab,
    [CAVE_TILE_SPIKES] = 0x8b8aa0, [CAVE_TILE_LAVA] = 0xf0601c, [CAVE_TILE_ICE] = 0xa5d5e8,
    [CAVE_TILE_LEDGE] = 0x9c5f34,
  };

  return tile == CAVE_TILE_PIT ? 0x0b0712 : colours[tile];
}

CaveColour
cave_item_colour (const CaveItem *item)
{
  return (CaveColour) item->colour;
}

CaveColour
cave_room_colour (CaveRoomKind kind)
{
  static const CaveColour colours[] = {
    [CAVE_ROOM_BATTLE] = 0xff7a6b, [CAVE_ROOM_PREPARATION] = CAVE_COLOUR_PLAYER,
    [CAVE_ROOM_SHOP] = 0x8be28b,   [CAVE_ROOM_TREASURE] = CAVE_COLOUR_CHEESE,
    [CAVE_ROOM_END] = 0xc9a6ff,
  };

  return colours[kind];
}
