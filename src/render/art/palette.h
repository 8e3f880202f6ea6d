/* The colours that stand for tiles, items, rooms and threats in light, messages and maps. */
#pragma once

#include "dungeon/definitions/rules.h"
#include "dungeon/floor.h"
#include "render/pixels/colour.h"

/* With cheese and paper, all the colours of what a player's build does. Nothing hostile has them.
 */
#define CAVE_COLOUR_CREAM 0xfff2a8
#define CAVE_COLOUR_TOAST 0xffb83d
#define CAVE_COLOUR_FROST 0xe4f2ff

/* Whatever hurts is red, round a white line, round a dark heart; see data/art/threats. Nothing else
 * is light round dark, so it is told apart without its hue. */
#define CAVE_COLOUR_THREAT 0xff2e55
#define CAVE_COLOUR_THREAT_LINE 0xfff0f2
#define CAVE_COLOUR_THREAT_HEART 0x2a0614

/* Wiring, and its glow while it is on. */
#define CAVE_COLOUR_BRASS 0xd9a441
#define CAVE_COLOUR_POWER 0x5ff0e0

/* In no floor and no world: what the terrain is painted from where a pit is open. */
#define CAVE_TILE_PIT ((CaveTile) (CAVE_TILE_COVER + 1))
#define CAVE_TILES_HARMFUL                                                                         \
  (CAVE_TILES (RIVER) | CAVE_TILES (LAVA) | CAVE_TILES (SPIKES) | CAVE_TILES (PIT))

CaveColour cave_tile_colour (CaveTile tile);
CaveColour cave_item_colour (const CaveItem *item);

CaveColour cave_room_colour (CaveRoomKind kind);
