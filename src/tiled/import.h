/* Makes a dungeon of one floor from a map of Tiled's. It includes the headers for loading a map
 * and for its legend too. */
#pragma once

#include "dungeon/dungeon.h"
#include "tiled/legend.h"
#include "tiled/map/load.h"
#include "tiled/syntax/recognise.h"
#include "tiled/vocabulary/meanings.h"

/* What has no meaning is open ground, and the first warning lists it. `legend` and `warnings` may
 * be NULL. */
CaveDungeon *cave_tiled_map_to_dungeon (const CaveTiledMap *self, const CaveTiledLegend *legend,
                                        GPtrArray *warnings, GError **error);
