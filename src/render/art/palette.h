/* The colours that stand for tiles, items, rooms and shots in light, messages and maps. */
#pragma once

#include "dungeon/definitions/rules.h"
#include "dungeon/floor.h"
#include "render/pixels/colour.h"

CaveColour cave_tile_colour (CaveTile tile);
CaveColour cave_item_colour (const CaveItem *item);

CaveColour cave_room_colour (CaveRoomKind kind);
CaveColour cave_shot_colour (CaveShotLook look);
