/* Sets a floor's props up, and keeps the terrain in step with those that bar the way. */

#include "sim/world-private.h"

static gboolean
is_obstacle (const CaveObject *object)
{
  return object->type == CAVE_OBJECT_DOOR || object->type == CAVE_OBJECT_COVER;
}

static gboolean
is_prop (const CaveObject *object)
{
  return object->type >= CAVE_OBJECT_DOOR && object->type <= CAVE_OBJECT_RACK;
}

static gpointer
key_of (const CaveWorld *world, CaveCell cell)
{
  return GINT_TO_POINTER (cave_grid_index (world->terrain, cell));
}

CaveProp *
cave_obstacle_at (const CaveWorld *world, CaveCell cell)
{
  return cave_grid_contains (world->terrain, cell)
           ? g_hash_table_lookup (world->obstacles, key_of (world, cell))
           : NULL;
}

static void
add_prop (CaveWorld *world, const CaveObject *object)
{
  CaveProp *prop;

  /* One in a wall would open a way through it, and two on a tile would undo each other. */
  if (is_obstacle (object) && (cave_floor_is_solid (world->floor, object->cell) ||
                               cave_obstacle_at (world, object->cell) != NULL))
    return;

  prop = &world->props.at[world->props.count++];
  *prop = (CaveProp){ object, .holds = cave_object_wares (object) };
  cave_buckets_set_count (world->prop_buckets, world->props.count);
  cave_buckets_put (world->prop_buckets, world->props.count - 1, cave_cell_centre (object->cell));

  if (object->type == CAVE_OBJECT_DARTS || object->type == CAVE_OBJECT_VENT)
    world->traps.at[world->traps.count++] = object;

  if (is_obstacle (object))
    g_hash_table_insert (world->obstacles, key_of (world, object->cell), prop);

  for (guint i = 0; object->type == CAVE_OBJECT_DOOR && i < world->floor->rooms->len; i++)
    world->zones.at[i].has_doors |= cave_room_has_door (world->zones.at[i].room, object->cell);
}

void
cave_props_init (CaveWorld *world)
{
  const GPtrArray *objects = world->floor->objects;
  int count = 0;

  for (guint i = 0; i < objects->len; i++)
    count += is_prop (objects->pdata[i]);

  CAVE_POOL_INIT (world->props, count);
  CAVE_POOL_INIT (world->traps, count);
  world->prop_buckets = cave_buckets_new (world->terrain, count);
  world->obstacles = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < objects->len; i++)
    if (is_prop (objects->pdata[i]))
      add_prop (world, objects->pdata[i]);

  cave_stands_stock (world);
  cave_props_restore (world);
}

void
cave_props_restore (CaveWorld *world)
{
  for (int i = 0; i < world->props.count; i++)
    if (is_obstacle (world->props.at[i].object))
      cave_obstacle_update (world, &world->props.at[i]);
}

void
cave_obstacle_update (CaveWorld *world, const CaveProp *prop)
{
  CaveCell cell = prop->object->cell;
  CaveTile tile = cave_grid_get (world->floor->tiles, cell);

  if (prop->used_at == 0 || prop->barred)
    tile = prop->object->type == CAVE_OBJECT_DOOR ? CAVE_TILE_WALL : CAVE_TILE_COVER;

  if (tile != cave_grid_get (world->terrain, cell))
    {
      cave_grid_set (world->terrain, cell, tile);
      cave_paths_forget (&world->paths);
    }
}

void
cave_cover_hurt (CaveWorld *world, CaveCell cell, double damage)
{
  double health = world->catalogue->rules->cover_health;
  CaveVec middle = cave_cell_centre (cell);
  CaveProp *cover;

  if (cave_grid_get (world->terrain, cell) != CAVE_TILE_COVER)
    return;

  cover = cave_obstacle_at (world, cell);
  cover->damage = MIN (cover->damage + damage, health);
  cover->changed_at = world->tick;
  cave_world_emit (
    world,
    (CaveEvent){ cover->damage < health ? CAVE_EVENT_COVER_HIT : CAVE_EVENT_COVER_BROKE, middle });

  if (cover->damage == health)
    {
      cover->used_at = world->tick;
      cave_obstacle_update (world, cover);
      cave_pickups_drop (world, cover->object->loot, middle, CAVE_MOST_DROPS);
    }
}
