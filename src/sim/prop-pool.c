/* Sets up a floor's objects by their classes, steps them, and keeps the terrain in step with those
 * that block. */

#include "sim/world-private.h"

#define CLASS(TYPE, type) &cave_##type##_prop_class,

const CavePropClass *const cave_prop_classes[] = { CAVE_OBJECT_TYPES (CLASS) };

CaveProp *
cave_obstacle_at (const CaveWorld *world, CaveCell cell)
{
  return cave_grid_contains (world->terrain, cell)
           ? g_hash_table_lookup (world->obstacles, cave_grid_key (world->terrain, cell))
           : NULL;
}

static void
add_prop (CaveWorld *world, guint index)
{
  const CaveObject *object = world->floor->objects->pdata[index];
  gboolean blocks = cave_object_is (object, CAVE_TRAIT_BLOCKS);
  CaveProp *prop;

  /* Two on a tile would undo each other. */
  if (cave_object_is_left_out (object, world->floor) ||
      (blocks && cave_obstacle_at (world, object->cell) != NULL))
    return;

  prop = &world->props.at[world->props.count++];
  *prop = (CaveProp){ object, .holds = cave_object_wares (object),
                      .sells_weapon = cave_object_is_sale (object) && object->weapon != NULL };
  cave_buckets_set_count (world->prop_buckets, world->props.count);
  cave_buckets_put (world->prop_buckets, world->props.count - 1, cave_cell_centre (object->cell));

  if (blocks)
    g_hash_table_insert (world->obstacles, cave_grid_key (world->terrain, object->cell), prop);
  if (world->wiring.circuit != NULL)
    world->wiring.props[index] = prop;
}

static void
make_pools (CaveWorld *world)
{
  int counts[CAVE_N_OBJECT_TYPES] = { 0 };
  int props = 0, traps = 0, exits = 0;

  for (guint i = 0; i < world->floor->objects->len; i++)
    counts[((const CaveObject *) world->floor->objects->pdata[i])->type]++;

  CAVE_POOL_INIT (world->types, CAVE_N_OBJECT_TYPES);
  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    if (counts[type] > 0)
      {
        world->types.at[world->types.count++] = type;
        props += cave_prop_classes[type]->has_state ? counts[type] : 0;
        traps += cave_prop_classes[type]->strike != NULL ? counts[type] : 0;
        exits += cave_object_type_is (type, CAVE_TRAIT_WAY_OUT) ? counts[type] : 0;
      }

  CAVE_POOL_INIT (world->props, props);
  CAVE_POOL_INIT (world->traps, traps);
  CAVE_POOL_INIT (world->exits, exits);
  CAVE_POOL_INIT (world->checkpoints, counts[CAVE_OBJECT_CHECKPOINT]);
  world->prop_buckets = cave_buckets_new (world->terrain, props);
  world->obstacles = g_hash_table_new (NULL, NULL);
}

void
cave_props_init (CaveWorld *world)
{
  make_pools (world);

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];
      const CavePropClass *class = cave_prop_class (object);

      if (class->has_state)
        add_prop (world, i);
      if (class->strike != NULL)
        world->traps.at[world->traps.count++] =
          (CaveTrap){ object, class->strike (world->catalogue->rules, object) };
      if (class->place != NULL)
        class->place (world, i);
    }

  for (int i = 0; i < world->types.count; i++)
    if (cave_prop_classes[world->types.at[i]]->start != NULL)
      cave_prop_classes[world->types.at[i]]->start (world);

  cave_props_restore (world);
}

void
cave_props_clear (CaveWorld *world)
{
  g_hash_table_unref (world->obstacles);
  cave_buckets_free (world->prop_buckets);
  g_free (world->types.at);
  g_free (world->props.at);
  g_free (world->traps.at);
  g_free (world->exits.at);
  g_free (world->checkpoints.at);
}

void
cave_step_props_before_players (CaveWorld *world)
{
  for (int i = 0; i < world->types.count; i++)
    if (cave_prop_classes[world->types.at[i]]->step_before_players != NULL)
      cave_prop_classes[world->types.at[i]]->step_before_players (world);
}

void
cave_step_props_after_players (CaveWorld *world)
{
  for (int i = 0; i < world->types.count; i++)
    if (cave_prop_classes[world->types.at[i]]->step_after_players != NULL)
      cave_prop_classes[world->types.at[i]]->step_after_players (world);
}

void
cave_props_restore (CaveWorld *world)
{
  for (int i = 0; i < world->props.count; i++)
    if (cave_object_is (world->props.at[i].object, CAVE_TRAIT_BLOCKS))
      cave_obstacle_update (world, &world->props.at[i]);
}

void
cave_obstacle_update (CaveWorld *world, const CaveProp *prop)
{
  CaveCell cell = prop->object->cell;
  const CavePropClass *class = cave_prop_class (prop->object);
  CaveTile tile = cave_grid_get (world->floor->tiles, cell);

  if (cave_floor_is_solid (world->floor, cell))
    tile = CAVE_TILE_WALL;
  else if (class->is_shut (prop))
    tile = class->shut_tile;

  if (tile != cave_grid_get (world->terrain, cell))
    {
      cave_grid_set (world->terrain, cell, tile);
      cave_paths_forget (&world->paths);
    }
}

void
cave_obstacle_hit (CaveWorld *world, CaveCell cell, double damage)
{
  CaveProp *prop = world->props.count > 0 ? cave_obstacle_at (world, cell) : NULL;

  if (prop != NULL && cave_prop_class (prop->object)->hit != NULL &&
      cave_grid_get (world->terrain, cell) == cave_prop_class (prop->object)->shut_tile)
    cave_prop_class (prop->object)->hit (world, prop, damage);
}

void
cave_obstacle_shoot (CaveWorld *world, CaveCell cell, double damage)
{
  GHashTable *cracks = world->retiling.strikable;
  CaveProp *prop = NULL;

  cave_obstacle_hit (world, cell, damage);
  if (world->wiring.circuit == NULL || !cave_grid_contains (world->terrain, cell))
    return;

  if (!cave_floor_is_solid (world->floor, cell))
    prop = cave_obstacle_at (world, cell);
  else if (cracks != NULL)
    prop = g_hash_table_lookup (cracks, cave_grid_key (world->terrain, cell));

  if (prop != NULL && cave_prop_class (prop->object)->shot != NULL &&
      cave_object_works (world, prop->object))
    cave_prop_class (prop->object)->shot (world, prop);
}

void
cave_prop_use_up (CaveWorld *world, CaveProp *prop)
{
  prop->used_at = world->tick;
  cave_object_set_on (world, prop->object, TRUE);
}
