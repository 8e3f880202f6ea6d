#include "analyze/reach.h"

#include "analyze/walk.h"
#include "base/abandon.h"
#include "dungeon/door.h"
#include "sim/climb.h"

/* The ticks of movement that a large side-view floor may try. */
#define BUDGET 8000000

typedef struct
{
  const CaveFloor *floor;
  CaveKeyCounter *counter;
  const CaveCatalogue *catalogue;
  CaveReach reach;
  GPtrArray *locked, *sources, *exits; /* Doors that are still shut, and keys still to be had. */
  CaveGrid *unlocked;                  /* The terrain with every door open. */
  gboolean has_lava;
  int n_walked;     /* From above: the tiles that have been gone on from. */
  CaveClimb *climb; /* From the side. */
  gboolean is_spreading;
  gint64 budget;
} Search;

static gboolean
is_locked (const Search *self, CaveCell cell)
{
  return cave_grid_get (self->reach.grid, cell) != cave_grid_get (self->unlocked, cell);
}

static void
unlock_gate (Search *self, CaveCell door)
{
  CaveCell axis = cave_door_axis (self->floor->tiles, door);

  while (is_locked (self, cave_cell (door.x - axis.x, door.y - axis.y)))
    door = cave_cell (door.x - axis.x, door.y - axis.y);

  for (; is_locked (self, door); door = cave_cell_add (door, axis))
    {
      cave_grid_set (self->reach.grid, door, cave_grid_get (self->unlocked, door));
      cave_flood_add (self->reach.flood, door);
    }
}

/* Opens every locked door that the player has come to, as if one key did for them all: whichever
 * is the right one to open is among them. Returns whether there was any. */
static gboolean
unlock_those_reached (Search *self)
{
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();

  for (guint i = self->locked->len; i > 0; i--)
    if (cave_flood_is_beside (self->reach.flood, ((CaveObject *) self->locked->pdata[i - 1])->cell))
      g_ptr_array_add (reached, g_ptr_array_steal_index_fast (self->locked, i - 1));

  for (guint i = 0; i < reached->len; i++)
    if (is_locked (self, ((CaveObject *) reached->pdata[i])->cell))
      unlock_gate (self, ((CaveObject *) reached->pdata[i])->cell);

  return reached->len > 0;
}

/* Where its key can be had. From the side an enemy falls, and may come down by its route or in a
 * chase; if it dies in the fall, its key flies to the player. */
static CaveCell
find_prize (const Search *self, const CaveObject *object)
{
  const CaveEnemyKind *kind = cave_map_find (self->catalogue->enemy_kinds, object->kind);
  const CaveFlood *flood = self->reach.flood;
  CaveCell cell = object->cell;

  if (kind == NULL || !cave_floor_is_side_on (self->floor))
    return cell;

  for (int i = 0; object->route != NULL && i < object->route->count; i++)
    if (cave_flood_has (flood, object->route->stops[i]))
      return object->route->stops[i];

  return cave_goals_have (kind->goals, CAVE_GOAL_CHASE) ||
             !cave_fall_straight (self->floor, flood->grid, &cell)
           ? flood->reached[0]
           : cell;
}

/* Takes the sources that have been reached out of the list, and returns the keys then in hand. */
static int
gather (const Search *self, int keys)
{
  /* Locked chests last, since each takes a key before it gives any. */
  for (int locked = FALSE; locked <= TRUE; locked++)
    for (guint i = self->sources->len; i > 0; i--)
      {
        const CaveObject *source = self->sources->pdata[i - 1];

        if (source->locked == locked && keys >= locked &&
            cave_flood_has (self->reach.flood, find_prize (self, source)))
          {
            keys += cave_count_keys (self->counter, source) - locked;
            g_ptr_array_remove_index_fast (self->sources, i - 1);
          }
      }

  return keys;
}

static guint
count_exits_reached (const Search *self)
{
  guint count = 0;

  for (guint i = 0; i < self->exits->len; i++)
    count += cave_flood_has (self->reach.flood, ((CaveObject *) self->exits->pdata[i])->cell);

  return count;
}

/* From the side, cover or a locked door can be stood on until it is got rid of. A ledge in its
 * place allows both. */
static void
sort_object (Search *self, CaveObject *object)
{
  gboolean is_locked_door = object->type == CAVE_OBJECT_DOOR && object->locked;

  if ((is_locked_door || object->type == CAVE_OBJECT_COVER) &&
      !cave_floor_is_solid (self->floor, object->cell) && cave_floor_is_side_on (self->floor))
    cave_grid_set (self->unlocked, object->cell, CAVE_TILE_LEDGE);

  if (is_locked_door && !cave_floor_is_solid (self->floor, object->cell))
    g_ptr_array_add (self->locked, object);
  else if (cave_object_is_way_out (object))
    g_ptr_array_add (self->exits, object);
  else if (cave_count_keys (self->counter, object) > 0)
    g_ptr_array_add (self->sources, object);
}

/* For the start, and after doors have opened. */
static void
explore (Search *self)
{
  CaveFlood *flood = self->reach.flood;

  if (cave_floor_is_side_on (self->floor))
    {
      g_clear_pointer (&self->climb, cave_climb_free);
      self->climb = cave_climb_new_at_spawn (self->floor, flood, &self->budget);
      self->is_spreading = TRUE;
    }
  else
    {
      cave_walk_spread (flood, self->n_walked, self->has_lava);
      self->n_walked = flood->n_reached;
    }
}

static void
add_wanted (const Search *self, GArray *wanted, const GPtrArray *objects)
{
  for (guint i = 0; i < objects->len; i++)
    {
      CaveCell cell = find_prize (self, objects->pdata[i]);

      if (cave_grid_contains (self->floor->tiles, cell) &&
          !cave_grid_is (self->unlocked, cell, CAVE_TILES_UNWALKABLE) &&
          !cave_flood_has (self->reach.flood, cell))
        g_array_append_val (wanted, cell);
    }
}

/* From the side. Returns whether there may be more to gather now. */
static gboolean
climb_on (Search *self, CaveSeek seek)
{
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  add_wanted (self, wanted, self->exits);
  add_wanted (self, wanted, self->sources);

  if (wanted->len == 0 && seek == CAVE_SEEK_NEEDS)
    return FALSE;

  if (self->is_spreading)
    {
      self->is_spreading = cave_climb_advance (self->climb);
      return TRUE;
    }

  return wanted->len > 0 && cave_climb_look_closer (self->climb, wanted);
}

static void
search (Search *self, int keys, CaveSeek seek)
{
  explore (self);

  while (!cave_is_abandoned ())
    {
      keys = gather (self, keys);

      if (count_exits_reached (self) > 0)
        self->reach.keys_left = CLAMP (keys, self->reach.keys_left, CAVE_PLENTY_OF_KEYS);

      /* Only once all the doors within reach have been come to, since they share the key. */
      if (keys > 0 && !self->is_spreading && self->budget > 0 && unlock_those_reached (self))
        {
          keys--;
          explore (self);
        }
      else if (self->climb == NULL || !climb_on (self, seek))
        break;
    }

  self->reach.is_cut_short = self->budget <= 0 || cave_is_abandoned ();

  if (self->reach.is_cut_short)
    self->reach.keys_left = CAVE_PLENTY_OF_KEYS;
}

CaveReach
cave_reach_floor (const CaveFloor *floor, int keys, CaveKeyCounter *counter, CaveSeek seek)
{
  gsize tiles = cave_grid_count (floor->tiles);
  g_autoptr (GPtrArray) locked = g_ptr_array_new ();
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autoptr (GPtrArray) exits = g_ptr_array_new ();
  g_autoptr (CaveGrid) unlocked = cave_floor_copy_terrain (floor);
  Search self = { floor,
                  counter,
                  cave_key_counter_catalogue (counter),
                  .locked = locked,
                  .sources = sources,
                  .exits = exits,
                  .unlocked = unlocked,
                  .has_lava = memchr (floor->tiles->tiles, CAVE_TILE_LAVA, tiles) != NULL,
                  .budget = tiles < CAVE_TILES_ALWAYS_DECIDED ? G_MAXINT64 : BUDGET };

  for (guint i = 0; i < floor->objects->len; i++)
    sort_object (&self, floor->objects->pdata[i]);

  self.reach.grid = cave_grid_copy (unlocked);

  for (guint i = 0; i < locked->len; i++)
    cave_grid_set (self.reach.grid, ((CaveObject *) locked->pdata[i])->cell, CAVE_TILE_WALL);

  self.reach.flood = cave_flood_new (self.reach.grid);
  cave_flood_start (self.reach.flood, cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell);
  search (&self, keys + (cave_count_keys (counter, floor->spawning) > 0 ? CAVE_PLENTY_OF_KEYS : 0),
          seek);
  g_clear_pointer (&self.climb, cave_climb_free);
  return self.reach;
}

gboolean
cave_reach_can_start (const CaveFloor *floor)
{
  const CaveObject *spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN);

  return floor->tiles != NULL && spawn != NULL && !cave_floor_is_solid (floor, spawn->cell);
}

void
cave_reach_clear (CaveReach *self)
{
  g_clear_pointer (&self->flood, cave_flood_free);
  g_clear_pointer (&self->grid, g_free);
}

gboolean
cave_reach_has_exit (const CaveReach *self, const CaveFloor *floor)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is_way_out (object) && cave_flood_has (self->flood, object->cell))
        return TRUE;
    }

  return FALSE;
}
