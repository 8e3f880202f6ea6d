#include "analyze/reach/reach.h"

#include "analyze/reach/walk.h"
#include "base/abandon.h"
#include "dungeon/tiles/door.h"
#include "sim/prop-class.h"
#include "sim/search/climb.h"

typedef struct
{
  const CaveFloor *floor;
  CaveYields *yields;
  CaveReach reach;
  GPtrArray *locked, *sources; /* Doors that are still shut, and keys still to be had. */
  CaveGrid *unlocked;          /* The terrain with every door open. */
  int n_walked;                /* From above: the tiles that have been gone on from. */
  CaveClimb *climb;            /* From the side. */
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

/* Whether its keys may be had. From the side an enemy may come down by itself or be knocked down,
 * and if it dies in a fall, its keys fly to the player. */
static gboolean
is_within_reach (const Search *self, const CaveObject *source)
{
  return cave_flood_has (self->reach.flood, source->cell) ||
         cave_flood_is_beside (self->reach.flood, source->cell) ||
         (cave_object_deed (source) == CAVE_DEED_KILL && cave_floor_is_side_on (self->floor));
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

        if (source->locked == locked && keys >= locked && is_within_reach (self, source))
          {
            keys =
              MIN (keys + cave_yield_of_object (self->yields, source).keys - locked, CAVE_PLENTY);
            g_ptr_array_remove_index_fast (self->sources, i - 1);
          }
      }

  return keys;
}

/* From the side a locked door can be stood on until it is opened, as cover can. */
static void
sort_object (Search *self, CaveObject *object)
{
  if (cave_object_is_locked_door (object) && !cave_object_is_left_out (object, self->floor))
    {
      g_ptr_array_add (self->locked, object);
      if (cave_floor_is_side_on (self->floor))
        cave_grid_set (self->unlocked, object->cell, CAVE_TILE_LEDGE);
    }
  else if (cave_yield_of_object (self->yields, object).keys > 0)
    g_ptr_array_add (self->sources, object);
}

/* For the start, and after doors have opened. */
static void
explore (Search *self)
{
  CaveFlood *flood = self->reach.flood;
  const CaveCharacter *character = cave_yields_get_catalogue (self->yields)->default_character;

  if (cave_floor_is_side_on (self->floor))
    {
      g_clear_pointer (&self->climb, cave_climb_free);
      self->climb = cave_climb_new_at_spawn (self->floor, character, flood, &self->budget);
      self->is_spreading = TRUE;
    }
  else
    {
      cave_walk_spread (flood, character, self->n_walked);
      self->n_walked = flood->n_reached;
    }
}

void
cave_reach_list_missing (const CaveFlood *flood, CaveCell cell, GArray *missing)
{
  if (!cave_grid_is (flood->grid, cell, CAVE_TILES_UNWALKABLE) && !cave_flood_has (flood, cell))
    g_array_append_val (missing, cell);

  if (cave_grid_get (flood->grid, cell) == CAVE_TILE_WALL && !cave_flood_is_beside (flood, cell))
    for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
      {
        CaveCell beside = cave_cell_add (cell, cave_side_step (side));

        if (!cave_grid_is (flood->grid, beside, CAVE_TILES_UNWALKABLE) &&
            cave_grid_contains (flood->grid, beside))
          g_array_append_val (missing, beside);
      }
}

/* The tiles that are worth a close search. Pickups are, once there is a way out. */
static GArray *
list_wanted (const Search *self)
{
  GArray *wanted = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  gboolean has_exit = cave_reach_has_exit (&self->reach, self->floor);

  for (guint i = 0; i < self->floor->objects->len; i++)
    {
      const CaveObject *object = self->floor->objects->pdata[i];

      if (cave_grid_contains (self->floor->tiles, object->cell) &&
          !cave_grid_is (self->unlocked, object->cell, CAVE_TILES_UNWALKABLE) &&
          !cave_flood_has (self->reach.flood, object->cell) &&
          (cave_object_is (object, CAVE_TRAIT_WAY_OUT) ||
           (has_exit && object->type == CAVE_OBJECT_PICKUP) ||
           (cave_object_deed (object) != CAVE_DEED_KILL &&
            cave_yield_of_object (self->yields, object).keys > 0)))
        g_array_append_val (wanted, object->cell);
    }

  for (guint i = 0; i < self->locked->len; i++)
    cave_reach_list_missing (self->reach.flood, ((const CaveObject *) self->locked->pdata[i])->cell,
                             wanted);

  return wanted;
}

/* From the side. Returns whether there may be more to gather now. */
static gboolean
climb_on (Search *self)
{
  g_autoptr (GArray) wanted = NULL;

  if (self->is_spreading)
    {
      self->is_spreading = cave_climb_advance (self->climb);
      return TRUE;
    }

  wanted = list_wanted (self);
  return wanted->len > 0 && cave_climb_look_closer (self->climb, wanted);
}

static GArray *
trace_way_out (const Search *self)
{
  for (guint i = 0; i < self->floor->objects->len && self->climb != NULL; i++)
    {
      const CaveObject *object = self->floor->objects->pdata[i];

      if (cave_object_is (object, CAVE_TRAIT_WAY_OUT) &&
          cave_flood_has (self->reach.flood, object->cell))
        return cave_climb_trace (self->climb, object->cell);
    }

  return NULL;
}

static void
search (Search *self, int keys)
{
  explore (self);

  while (!cave_is_abandoned ())
    {
      keys = gather (self, keys);

      if (cave_reach_has_exit (&self->reach, self->floor))
        self->reach.keys_left = CLAMP (keys, self->reach.keys_left, CAVE_PLENTY);

      /* Only once all the doors within reach have been come to, since they share the key. */
      if (keys > 0 && !self->is_spreading && self->budget > 0 && unlock_those_reached (self))
        {
          keys--;
          explore (self);
        }
      else if (self->climb == NULL || !climb_on (self))
        break;
    }

  self->reach.way_out = trace_way_out (self);
  self->reach.is_cut_short = self->budget <= 0 || cave_is_abandoned ();

  if (self->reach.is_cut_short)
    self->reach.keys_left = CAVE_PLENTY;
}

CaveGrid *
cave_reach_copy_terrain (const CaveFloor *floor)
{
  CaveGrid *terrain = cave_floor_copy_terrain (floor);

  for (guint i = 0; i < floor->objects->len && cave_floor_is_side_on (floor); i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_deed (object) == CAVE_DEED_BREAK && !cave_object_is_left_out (object, floor))
        cave_grid_set (terrain, object->cell, CAVE_TILE_LEDGE);
    }

  return terrain;
}

CaveReach
cave_reach_floor (const CaveFloor *floor, int keys, CaveYields *yields)
{
  gsize tiles = cave_grid_count (floor->tiles);
  g_autoptr (GPtrArray) locked = g_ptr_array_new ();
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autoptr (CaveGrid) unlocked = cave_reach_copy_terrain (floor);
  Search self = { floor,
                  yields,
                  .locked = locked,
                  .sources = sources,
                  .unlocked = unlocked,
                  .reach.toys = cave_toys_new (floor),
                  .budget = CAVE_SEARCH_BUDGET };

  if (tiles < CAVE_TILES_ALWAYS_DECIDED && self.reach.toys == NULL)
    self.budget = G_MAXINT64;

  for (guint i = 0; i < floor->objects->len; i++)
    sort_object (&self, floor->objects->pdata[i]);

  self.reach.grid = cave_grid_copy (unlocked);

  for (guint i = 0; i < locked->len; i++)
    cave_grid_set (self.reach.grid, ((CaveObject *) locked->pdata[i])->cell, CAVE_TILE_WALL);

  self.reach.flood = cave_flood_new (self.reach.grid);
  cave_flood_start (self.reach.flood, cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell);
  search (&self, keys + cave_yield_of_spawning (yields, floor->spawning).keys);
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
  g_clear_pointer (&self->toys, cave_toys_free);
  g_clear_pointer (&self->way_out, g_array_unref);
}

gboolean
cave_reach_has_exit (const CaveReach *self, const CaveFloor *floor)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is (object, CAVE_TRAIT_WAY_OUT) && cave_flood_has (self->flood, object->cell))
        return TRUE;
    }

  return FALSE;
}
