/* The colours that stand for tiles, objects and items in light, messages and maps. */
#pragma once

#include "dungeon/object.h"
#include "dungeon/rules.h"
#include "render/colour.h"

CaveColour cave_tile_colour (CaveTile tile);
CaveColour cave_object_colour (const CaveObject *object);
CaveColour cave_item_colour (const CaveItem *item);
