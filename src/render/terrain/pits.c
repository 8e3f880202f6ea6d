#include "render/terrain/pits.h"

#include "render/art/palette.h"
#include "sim/signals.h"

static void
dig (CaveGrid **tiles, const CaveFloor *floor, const CaveWorld *world, const CaveObject *pit)
{
  CaveArea area = cave_floor_area_of (floor, pit);

  if (*tiles == NULL)
    *tiles = cave_grid_copy (floor->tiles);

  CAVE_FOREACH_CELL (cell, area)
    if (world != NULL ? cave_world_has_pitfall (world, cell)
                      : !cave_grid_is (floor->tiles, cell, CAVE_TILES_SOLID | CAVE_TILES (LAVA)))
      cave_grid_set (*tiles, cell, CAVE_TILE_PIT);
}

static CaveGrid *
dig_before_play (const CaveFloor *floor)
{
  CaveGrid *tiles = NULL;

  if (cave_floor_count_retiled (floor) > CAVE_MOST_RETILED)
    return NULL;

  for (guint i = 0; i < floor->objects->len; i++)
    if (((const CaveObject *) floor->objects->pdata[i])->type == CAVE_OBJECT_PIT)
      dig (&tiles, floor, NULL, floor->objects->pdata[i]);

  return tiles;
}

CaveGrid *
cave_dig_pits (const CaveFloor *floor, const CaveWorld *world)
{
  CaveGrid *tiles = NULL;

  if (cave_floor_is_side_on (floor))
    return NULL;

  if (world == NULL)
    return dig_before_play (floor);

  for (int i = 0; i < world->retiling.coats.count; i++)
    {
      const CaveProp *coat = world->retiling.coats.at[i];

      if (coat->object->type == CAVE_OBJECT_PIT && coat->is_active)
        dig (&tiles, floor, world, coat->object);
    }

  return tiles;
}
