#include "analyze/reach.h"

#include "dungeon/door.h"
#include "sim/sweep.h"
#include "sim/timer.h"

/* Looks at the whole box of a diagonal dash, which may pass between two pools that touch. */
static gboolean
has_lava_ahead (const CaveGrid *grid, CaveCell from, CaveCell way, int distance)
{
  for (int y = 0; y <= distance * abs (way.y); y++)
    for (int x = 0; x <= distance * abs (way.x); x++)
      if (cave_grid_get (grid, cave_cell (from.x + x * way.x, from.y + y * way.y)) ==
          CAVE_TILE_LAVA)
        return TRUE;

  return FALSE;
}

/* Where a dash from the middle of a tile ends, by the same sweep that moves the player. */
static CaveCell
find_landing (const CaveGrid *grid, const CaveCharacter *character, CaveCell from, CaveCell way)
{
  int ticks = cave_time (character->dash_time) / CAVE_TICK;
  CaveVec step =
    cave_vec_scale (cave_vec_unit (cave_vec (way.x, way.y)), character->dash_distance / ticks);
  CaveVec position = cave_cell_centre (from);

  for (int i = 0; i < ticks; i++)
    cave_sweep (grid, CAVE_TILES_SOLID, character->wall_radius, &position, step);

  return cave_cell_at (position);
}

/* Goes on from the tiles that the search has reached since `first`. */
static void
spread (CaveFlood *flood, int first, gboolean has_lava)
{
  static const CaveCell ways[] = { { 1, 0 }, { -1, 0 }, { 0, 1 },  { 0, -1 },
                                   { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } };
  const CaveCharacter *character = cave_rules_get ()->characters->pdata[0];

  cave_flood_advance (flood, G_MAXINT);

  /* Each landing adds to the tiles that this loop has still to visit. */
  for (int i = first; has_lava && i < flood->n_reached; i++)
    {
      CaveCell from = flood->reached[i];

      for (guint j = 0; j < G_N_ELEMENTS (ways); j++)
        if (has_lava_ahead (flood->grid, from, ways[j], (int) character->dash_distance))
          cave_flood_add (flood, find_landing (flood->grid, character, from, ways[j]));

      cave_flood_advance (flood, G_MAXINT);
    }
}

static gboolean
is_beside_reach (const CaveFlood *flood, CaveCell cell)
{
  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (cave_flood_has (flood, cave_cell_add (cell, cave_side_step (side))))
      return TRUE;

  return FALSE;
}

static gboolean
is_locked (const CaveReach *self, const CaveFloor *floor, CaveCell cell)
{
  return cave_grid_get (self->grid, cell) != cave_grid_get (floor->tiles, cell);
}

static void
unlock_gate (CaveReach *self, const CaveFloor *floor, CaveCell door)
{
  CaveCell axis = cave_door_axis (floor->tiles, door);

  while (is_locked (self, floor, cave_cell (door.x - axis.x, door.y - axis.y)))
    door = cave_cell (door.x - axis.x, door.y - axis.y);

  for (; is_locked (self, floor, door); door = cave_cell_add (door, axis))
    {
      cave_grid_set (self->grid, door, cave_grid_get (floor->tiles, door));
      cave_flood_add (self->flood, door);
    }
}

/* Opens every locked door that the player has come to, as if one key did for them all: whichever
 * is the right one to open is among them. Returns whether there was any. */
static gboolean
unlock_those_reached (CaveReach *self, const CaveFloor *floor, GPtrArray *locked)
{
  g_autoptr (GPtrArray) reached = g_ptr_array_new ();

  for (guint i = locked->len; i > 0; i--)
    if (is_beside_reach (self->flood, ((CaveObject *) locked->pdata[i - 1])->cell))
      g_ptr_array_add (reached, g_ptr_array_steal_index_fast (locked, i - 1));

  for (guint i = 0; i < reached->len; i++)
    if (is_locked (self, floor, ((CaveObject *) reached->pdata[i])->cell))
      unlock_gate (self, floor, ((CaveObject *) reached->pdata[i])->cell);

  return reached->len > 0;
}

/* Takes the sources that have been reached out of the list, and returns the keys then in hand. */
static int
gather (const CaveReach *self, GPtrArray *sources, int keys, CaveKeyCounter *counter)
{
  /* Locked chests last, since each takes a key before it gives any. */
  for (int locked = FALSE; locked <= TRUE; locked++)
    for (guint i = sources->len; i > 0; i--)
      {
        const CaveObject *source = sources->pdata[i - 1];

        if (source->locked == locked && keys >= locked &&
            cave_flood_has (self->flood, source->cell))
          {
            keys += cave_count_keys (counter, source) - locked;
            g_ptr_array_remove_index_fast (sources, i - 1);
          }
      }

  return keys;
}

static gboolean
can_leave (const CaveReach *self, const GPtrArray *exits)
{
  for (guint i = 0; i < exits->len; i++)
    if (cave_flood_has (self->flood, ((CaveObject *) exits->pdata[i])->cell))
      return TRUE;

  return FALSE;
}

CaveReach
cave_reach_from (const CaveFloor *floor, CaveCell start, int keys, CaveKeyCounter *counter)
{
  gboolean has_lava =
    memchr (floor->tiles->tiles, CAVE_TILE_LAVA, cave_grid_count (floor->tiles)) != NULL;
  CaveReach self = { cave_grid_copy (floor->tiles) };
  g_autoptr (GPtrArray) locked = g_ptr_array_new ();
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autoptr (GPtrArray) exits = g_ptr_array_new ();
  int first = 0;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_DOOR && object->locked &&
          !cave_grid_is (self.grid, object->cell, CAVE_TILES_SOLID))
        {
          cave_grid_set (self.grid, object->cell, CAVE_TILE_WALL);
          g_ptr_array_add (locked, object);
        }
      else if (cave_object_is_way_out (object))
        g_ptr_array_add (exits, object);
      else if (cave_count_keys (counter, object) > 0)
        g_ptr_array_add (sources, object);
    }

  keys += cave_count_keys (counter, floor->spawning) > 0 ? CAVE_PLENTY_OF_KEYS : 0;
  self.flood = cave_flood_new (self.grid);
  cave_flood_start (self.flood, start);

  do
    {
      spread (self.flood, first, has_lava);
      first = self.flood->n_reached;
      keys = gather (&self, sources, keys, counter);

      if (can_leave (&self, exits))
        self.keys_left = CLAMP (keys, self.keys_left, CAVE_PLENTY_OF_KEYS);
    }
  while (keys-- > 0 && unlock_those_reached (&self, floor, locked));

  return self;
}

void
cave_reach_clear (CaveReach *self)
{
  g_clear_pointer (&self->flood, cave_flood_free);
  g_clear_pointer (&self->grid, g_free);
}
