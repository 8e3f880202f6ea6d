/* The colours that stand for tiles, items, rooms and shots in light, messages and maps. */
#pragma once

#include "dungeon/definitions/rules.h"
#include "dungeon/floor.h"
#include "render/pixels/colour.h"

/* With cheese and paper, all the colours of what a player's build does. Nothing hostile has them.
 */
#define CAVE_COLOUR_CREAM 0xfff2a8
#define CAVE_COLOUR_TOAST 0xffb83d
#define CAVE_COLOUR_FROST 0xe4f2ff

CaveColour cave_tile_colour (CaveTile tile);
CaveColour cave_item_colour (const CaveItem *item);

CaveColour cave_room_colour (CaveRoomKind kind);
CaveColour cave_shot_colour (CaveShotLook look);
