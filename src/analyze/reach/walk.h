/* Searches a floor that is seen from above: on foot, and by dashing over lava. */
#pragma once

#include "dungeon/definitions/character.h"
#include "dungeon/tiles/flood.h"

/* Goes on from the tiles that the flood has reached since `first`. */
void cave_walk_spread (CaveFlood *flood, const CaveCharacter *character, int first);

/* A piece of that: it walks as far as it can, and dashes from the tiles that were reached from
 * `first` up to `end`. Returns the ticks of movement that it tried. */
gint64 cave_walk_advance (CaveFlood *flood, const CaveCharacter *character, int first, int end);

static inline gboolean
cave_has_lava (const CaveGrid *grid)
{
  return memchr (grid->tiles, CAVE_TILE_LAVA, cave_grid_count (grid)) != NULL;
}

/* Those try only so many dashes. This adds every tile that any dash might touch, and some more. */
void cave_walk_hopefully (CaveFlood *flood, const CaveCharacter *character);
