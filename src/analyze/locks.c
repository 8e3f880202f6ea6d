#include "analyze/locks.h"

#include "analyze/reach/walk.h"
#include "base/abandon.h"
#include "dungeon/tiles/door.h"
#include "sim/motion/physics.h"
#include "sim/prop-class.h"

typedef struct
{
  const CaveObject *object;
  int lock; /* Its own, or −1. */
  int keys;
  CaveLockSet ways;
} Thing;

typedef struct
{
  const CaveFloor *floor;
  const CaveCharacter *character;
  CaveLockMap *map;
  GArray *things;    /* The locked doors and chests, the exits, and whatever gives keys. */
  GHashTable *doors; /* From a tile's index to the Thing that is its locked door. */
  CaveGrid *grid;    /* With every locked door as wall. */
  CaveFlood *flood;
} Survey;

static gboolean
is_door (const Thing *thing)
{
  return cave_object_is_door (thing->object);
}

static Thing *
find_door (const Survey *self, CaveCell cell)
{
  return cave_grid_contains (self->grid, cell)
           ? g_hash_table_lookup (self->doors, GINT_TO_POINTER (cave_grid_index (self->grid, cell)))
           : NULL;
}

static void
list_things (const Survey *self, const CaveReach *reach, CaveYields *yields)
{
  for (guint i = 0; i < self->floor->objects->len; i++)
    {
      const CaveObject *object = self->floor->objects->pdata[i];
      Thing thing = { object, -1, cave_yield_of_object (yields, object).keys };

      if (cave_object_is_locked_door (object) && !cave_object_is_left_out (object, self->floor))
        cave_grid_set (self->grid, object->cell, CAVE_TILE_WALL);

      /* An enemy may bring its key from somewhere that the player cannot go. */
      if ((thing.keys > 0 || object->locked || cave_object_is (object, CAVE_TRAIT_WAY_OUT)) &&
          (cave_flood_has (reach->flood, object->cell) ||
           cave_object_deed (object) == CAVE_DEED_KILL))
        g_array_append_val (self->things, thing);
    }

  for (guint i = 0; i < self->things->len; i++)
    {
      Thing *thing = &g_array_index (self->things, Thing, i);

      if (is_door (thing))
        g_hash_table_insert (
          self->doors, GINT_TO_POINTER (cave_grid_index (self->grid, thing->object->cell)), thing);
    }
}

static void
spread_along_gate (const Survey *self, const Thing *first, int way)
{
  CaveCell cell = first->object->cell, axis = cave_door_axis (self->floor->tiles, cell);

  for (Thing *door = find_door (self, cell); door != NULL; door = find_door (self, cell))
    {
      door->lock = door->lock >= 0 ? door->lock : first->lock;
      cell = cave_cell (cell.x + way * axis.x, cell.y + way * axis.y);
    }
}

static gboolean
number_locks (const Survey *self)
{
  for (guint i = 0; i < self->things->len; i++)
    {
      Thing *thing = &g_array_index (self->things, Thing, i);

      if (!thing->object->locked || thing->lock >= 0)
        continue;
      if (self->map->n_locks == CAVE_MOST_LOCKS)
        return FALSE;

      thing->lock = self->map->n_locks++;
      self->map->locks[thing->lock] = (CaveLock){ thing->object->cell, !is_door (thing) };
      for (int way = -1; way <= 1 && is_door (thing); way += 2)
        spread_along_gate (self, thing, way);
    }

  return TRUE;
}

static void
set_gate (const Survey *self, int lock, CaveTile tile)
{
  for (guint i = 0; i < self->things->len; i++)
    if (g_array_index (self->things, Thing, i).lock == lock)
      cave_grid_set (self->grid, g_array_index (self->things, Thing, i).object->cell, tile);
}

static void
explore (const Survey *self, CaveCell from, CaveLockSet way)
{
  cave_flood_start (self->flood, from);
  cave_walk_spread (self->flood, self->character, 0);

  for (guint i = 0; i < self->things->len; i++)
    {
      Thing *thing = &g_array_index (self->things, Thing, i);
      CaveCell cell = thing->object->cell;

      if (is_door (thing) ? cave_flood_is_beside (self->flood, cell)
                          : cave_flood_has (self->flood, cell))
        thing->ways |= way;
    }
}

static void
add_store (CaveLockMap *map, CaveLockSet ways, int keys)
{
  for (guint i = 0; i < map->stores->len; i++)
    {
      CaveKeyStore *store = &g_array_index (map->stores, CaveKeyStore, i);

      if (store->ways == ways)
        {
          store->keys = MIN (store->keys + keys, CAVE_PLENTY);
          return;
        }
    }

  g_array_append_vals (map->stores, &(CaveKeyStore){ ways, keys }, 1);
}

static void
enter_on_map (const Survey *self, const Thing *thing, const CaveGrid *terrain)
{
  CaveCell end = thing->object->cell;
  CaveLockSet ways = thing->ways;

  /* The key of an enemy that falls to its death flies to the player. */
  if (cave_object_deed (thing->object) == CAVE_DEED_KILL &&
      !cave_fall_straight (self->floor, terrain, &end))
    ways = CAVE_FROM_THE_SPAWN;

  if (thing->lock >= 0 && thing->lock < CAVE_MOST_LOCKS)
    {
      self->map->locks[thing->lock].ways |= ways;
      ways = (CaveLockSet) 1 << thing->lock;
    }

  if (cave_object_is (thing->object, CAVE_TRAIT_WAY_OUT))
    self->map->ways_out |= ways;
  else if (thing->keys > 0)
    add_store (self->map, ways, thing->keys);
}

gboolean
cave_lock_map_init (CaveLockMap *self, const CaveFloor *floor, const CaveReach *reach,
                    CaveYields *yields)
{
  g_autoptr (GArray) things = g_array_new (FALSE, FALSE, sizeof (Thing));
  g_autoptr (GHashTable) doors = g_hash_table_new (NULL, NULL);
  g_autoptr (CaveGrid) terrain = cave_floor_copy_terrain (floor);
  g_autoptr (CaveGrid) grid =
    cave_floor_is_side_on (floor) ? cave_grid_copy_drained (terrain) : cave_grid_copy (terrain);
  g_autoptr (CaveFlood) flood = cave_flood_new (grid);
  Survey survey = {
    floor, cave_yields_get_catalogue (yields)->default_character, self, things, doors, grid, flood
  };

  *self = (CaveLockMap){ .stores = g_array_new (FALSE, FALSE, sizeof (CaveKeyStore)) };
  list_things (&survey, reach, yields);
  if (!number_locks (&survey))
    return FALSE;

  /* Without locks, the reach has said it all. */
  if (self->n_locks > 0)
    explore (&survey, reach->flood->reached[0], CAVE_FROM_THE_SPAWN);
  for (guint i = 0; i < things->len && self->n_locks == 0; i++)
    g_array_index (things, Thing, i).ways = CAVE_FROM_THE_SPAWN;

  for (int lock = 0; lock < self->n_locks && !cave_is_abandoned (); lock++)
    if (!self->locks[lock].is_chest)
      {
        set_gate (&survey, lock, CAVE_TILE_OPEN);
        explore (&survey, self->locks[lock].cell, (CaveLockSet) 1 << lock);
        set_gate (&survey, lock, CAVE_TILE_WALL);
      }

  for (guint i = 0; i < things->len; i++)
    enter_on_map (&survey, &g_array_index (things, Thing, i), terrain);

  add_store (self, CAVE_FROM_THE_SPAWN, cave_yield_of_spawning (yields, floor->spawning).keys);

  return TRUE;
}

void
cave_lock_map_clear (CaveLockMap *self)
{
  g_clear_pointer (&self->stores, g_array_unref);
}
