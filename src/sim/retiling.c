/* Lays pits, patches and cracked walls over a floor's tiles, and keeps bodies out of what shuts. */

#include "sim/world-private.h"

/* A body that only rests against a tile is not in its way. */
#define A_HAIR 1e-6

static gpointer
key_of (const CaveWorld *world, CaveCell cell)
{
  return GINT_TO_POINTER (cave_grid_index (world->terrain, cell));
}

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
        self->coats.at[self->coats.count++] = prop;

  for (int i = 0; i < self->coats.count; i++)
    {
      CaveProp *prop = self->coats.at[i];
      CaveArea area = cave_floor_area_of (world->floor, prop->object);

      prop->is_active = cave_prop_class (prop->object)->coat != CAVE_COAT_ROCK &&
                        cave_object_works (world, prop->object);
      if (cave_prop_class (prop->object)->shot != NULL)
        CAVE_FOREACH_CELL (cell, area)
          if (!g_hash_table_contains (self->strikable, key_of (world, cell)))
            g_hash_table_insert (self->strikable, key_of (world, cell), prop);
    }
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

static CaveArea
tiles_under (CaveVec position, double half)
{
  CaveVec reach = cave_vec (half - A_HAIR, half - A_HAIR);

  return cave_area_between (cave_cell_at (cave_vec_sub (position, reach)),
                            cave_cell_at (cave_vec_add (position, reach)));
}

CaveArea
cave_player_tiles (const CaveWorld *world, const CavePlayer *player)
{
  return tiles_under (player->body.position, cave_floor_is_side_on (world->floor)
                                               ? world->catalogue->rules->side->half
                                               : player->character->wall_radius);
}

/* The nearest tile outside the area to which it could walk in a straight line; or CAVE_NOWHERE. */
static CaveCell
find_refuge (const CaveWorld *world, CaveVec from, CaveArea area)
{
  CaveCell best = CAVE_NOWHERE;
  double least = G_MAXDOUBLE;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell cell = cave_cell_at (from);
      double distance;

      while (cave_area_contains (area, cell) &&
             !cave_grid_is (world->terrain, cell, CAVE_TILES_SOLID))
        cell = cave_cell_add (cell, cave_side_step (side));

      distance = cave_vec_length (cave_vec_sub (cave_cell_centre (cell), from));
      if (distance < least && !cave_grid_is (world->terrain, cell, CAVE_TILES_UNWALKABLE))
        {
          least = distance;
          best = cell;
        }
    }

  return best;
}

/* Returns whether they all have somewhere to go. */
static gboolean
shoo_enemies (CaveWorld *world, CaveArea area)
{
  gboolean is_clear = TRUE;

  for (CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (cave_areas_meet (area,
                         tiles_under (enemy->position, cave_enemy_kind_wall_radius (enemy->kind))))
      {
        CaveCell refuge = find_refuge (world, enemy->position, area);

        if (cave_cell_equal (refuge, CAVE_NOWHERE))
          is_clear = FALSE;
        else
          enemy->position = cave_cell_centre (refuge);
      }

  return is_clear;
}

gboolean
cave_world_vacate (CaveWorld *world, CaveArea area)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (!cave_player_is_down (player) && cave_areas_meet (area, cave_player_tiles (world, player)))
      return FALSE;

  if (!shoo_enemies (world, area))
    return FALSE;

  /* It may be the only key. */
  for (int i = 0; i < world->pickups.count; i++)
    world->pickups.at[i].is_drawn |=
      world->pickups.at[i].object == 0 &&
      cave_area_contains (area, cave_cell_at (world->pickups.at[i].position));

  return TRUE;
}
