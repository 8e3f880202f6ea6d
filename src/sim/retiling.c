/* Lays pits, patches and cracked walls over a floor's tiles. */

#include "sim/world-private.h"

void
cave_retiling_init (CaveWorld *world)
{
  CaveRetiling *self = &world->retiling;
  CaveFloor *floor = world->floor;

  if (!cave_floor_has (floor, CAVE_TRAIT_RETILES))
    return;

  self->base = cave_floor_copy_uncracked (floor);
  self->painted = floor->tiles;
  floor->tiles = cave_grid_copy (self->base);
  self->strikable = g_hash_table_new (NULL, NULL);
}

static void
add_coat (CaveWorld *world, CaveProp *prop)
{
  CaveRetiling *self = &world->retiling;
  const CavePropClass *class = cave_prop_class (prop->object);
  CaveArea area = cave_floor_area_of (world->floor, prop->object);

  self->coats.at[self->coats.count++] = prop;
  prop->is_active = class->coat != CAVE_COAT_ROCK && cave_object_works (world, prop->object);
  if (class->shot != NULL)
    CAVE_FOREACH_CELL (cell, area)
      if (!g_hash_table_contains (self->strikable, cave_grid_key (world->terrain, cell)))
        g_hash_table_insert (self->strikable, cave_grid_key (world->terrain, cell), prop);
}

void
cave_retiling_list_coats (CaveWorld *world)
{
  CaveRetiling *self = &world->retiling;

  if (self->painted == NULL)
    return;

  CAVE_POOL_INIT (self->coats, world->props.count);
  for (CaveCoat coat = CAVE_COAT_HOLE; coat < CAVE_N_COATS; coat++)
    for (CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
      if (cave_prop_class (prop->object)->coat == coat)
        add_coat (world, prop);
}

void
cave_retiling_clear (CaveWorld *world)
{
  g_free (world->retiling.painted);
  g_free (world->retiling.base);
  g_free (world->retiling.coats.at);
  g_clear_pointer (&world->retiling.strikable, g_hash_table_unref);
}

static void
set_tile (CaveWorld *world, CaveCell cell, CaveTile tile)
{
  cave_grid_set (world->floor->tiles, cell, tile);
  cave_grid_set (world->terrain, cell,
                 cave_floor_is_solid (world->floor, cell) ? CAVE_TILE_WALL : tile);
}

static void
lay (CaveWorld *world, const CaveProp *prop)
{
  const CavePropClass *class = cave_prop_class (prop->object);
  CaveArea area = cave_floor_area_of (world->floor, prop->object);

  if (!cave_coat_is_laid (class->coat, prop->is_active))
    return;

  CAVE_FOREACH_CELL (cell, area)
    if (class->coat != CAVE_COAT_HOLE)
      set_tile (world, cell, cave_coat_tile (prop->object));
    else if (!cave_floor_is_solid (world->floor, cell))
      cave_grid_set (world->terrain, cell, CAVE_TILE_LAVA);
}

static void
strip (CaveWorld *world, CaveCell cell)
{
  set_tile (world, cell, cave_grid_get (world->retiling.base, cell));
}

void
cave_world_retile (CaveWorld *world)
{
  CaveRetiling *self = &world->retiling;

  if (self->painted == NULL)
    return;

  for (int i = 0; i < self->coats.count; i++)
    {
      CaveArea area = cave_floor_area_of (world->floor, self->coats.at[i]->object);

      CAVE_FOREACH_CELL (cell, area)
        strip (world, cell);
    }

  for (int i = 0; i < self->coats.count; i++)
    lay (world, self->coats.at[i]);

  /* Nobody begins, or comes back, in a wall or in lava. */
  strip (world, world->spawn);
  for (int i = 0; i < world->checkpoints.count; i++)
    {
      const CaveObject *checkpoint = world->floor->objects->pdata[world->checkpoints.at[i] - 1];

      if (cave_object_is_present (world, checkpoint))
        strip (world, checkpoint->cell);
    }

  self->is_stale = FALSE;
  self->revision++;
  cave_props_restore (world);
  cave_paths_forget (&world->paths);
}

const CaveObject *
cave_world_find_pitfall (const CaveWorld *world, CaveCell cell)
{
  if (!cave_world_has_pitfall (world, cell))
    return NULL;

  for (int i = 0; i < world->retiling.coats.count; i++)
    {
      const CaveProp *prop = world->retiling.coats.at[i];

      if (prop->is_active && cave_object_is (prop->object, CAVE_TRAIT_DEADLY) &&
          cave_area_contains (cave_object_area (prop->object), cell))
        return prop->object;
    }

  return NULL;
}
