#include "generate/tunnel.h"

/* A tile's `back` is the side that leads to where the search began, or one of these. */
enum
{
  UNSEEN = CAVE_N_SIDES,
  JOINED
};

typedef struct
{
  CaveFloor *floor;
  CaveGrid *locked; /* Open where the floor is locked. */
  CaveGrid *back;
  GArray *queue; /* Of CaveCell, in order of the rock that lies before them. */
} Dig;

static gboolean
is_rock (const Dig *self, CaveCell cell)
{
  return cave_floor_is_blocked (self->floor, cell);
}

static gboolean
is_locked (const Dig *self, CaveCell cell)
{
  return cave_grid_get (self->locked, cell) == CAVE_TILE_OPEN;
}

static gboolean
can_dig (const Dig *self, CaveCell cell)
{
  return !is_locked (self, cell) &&
         cave_area_contains (cave_area_grown (cave_grid_area (self->back), -1), cell);
}

static Dig
dig_new (CaveFloor *floor)
{
  const CaveGrid *tiles = floor->tiles;
  Dig self = { floor, cave_grid_new (tiles->width, tiles->height, CAVE_TILE_WALL),
               cave_grid_new (tiles->width, tiles->height, (CaveTile) UNSEEN),
               g_array_new (FALSE, FALSE, sizeof (CaveCell)) };

  for (guint i = 0; i < floor->locked_areas->len; i++)
    cave_grid_fill (self.locked, cave_floor_locked_area (floor, i), CAVE_TILE_OPEN);

  return self;
}

static void
start (const Dig *self, CaveCell from)
{
  cave_grid_set (self->back, from, (CaveTile) JOINED);
  g_array_append_val (self->queue, from);
}

static void
dig_clear (Dig *self)
{
  g_free (self->locked);
  g_free (self->back);
  g_array_unref (self->queue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Dig, dig_clear)

/* Queues the tiles beside one that are rock, or those that are not. */
static void
look_round (const Dig *self, guint index, gboolean for_rock, gboolean enters_locks)
{
  CaveCell from = g_array_index (self->queue, CaveCell, index);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell next = cave_cell_add (from, cave_side_step (side));

      if ((int) cave_grid_get (self->back, next) == UNSEEN && is_rock (self, next) == for_rock &&
          (for_rock ? can_dig (self, next) : enters_locks || !is_locked (self, next)))
        {
          cave_grid_set (self->back, next, (CaveTile) cave_side_opposite (side));
          g_array_append_val (self->queue, next);
        }
    }
}

/* A battle needs a door in every gap of its wall. */
static void
open_tile (const Dig *self, CaveCell cell)
{
  CaveFloor *floor = self->floor;
  gboolean needs_door = FALSE;

  for (guint i = 0; i < floor->rooms->len; i++)
    {
      const CaveRoom *room = floor->rooms->pdata[i];

      needs_door |= cave_room_has_door (room, cell) && !cave_area_contains (room->area, cell);
    }

  cave_grid_set (floor->tiles, cell, CAVE_TILE_OPEN);
  if (needs_door && floor->objects->len < CAVE_MOST_OBJECTS &&
      cave_floor_object_at (floor, cell) == NULL)
    cave_floor_add (floor, CAVE_OBJECT_DOOR, cell);
}

static void
dig_back (const Dig *self, CaveCell cell)
{
  for (;;)
    {
      int side = (int) cave_grid_get (self->back, cell);

      if (is_rock (self, cell))
        open_tile (self, cell);
      if (side == JOINED)
        return;

      cave_grid_set (self->back, cell, (CaveTile) JOINED);
      cell = cave_cell_add (cell, cave_side_step ((CaveSide) side));
    }
}

void
cave_tunnel_out (CaveFloor *floor, CaveCell from)
{
  g_auto (Dig) self = dig_new (floor);

  if (can_dig (&self, from))
    start (&self, from);

  for (guint i = 0; i < self.queue->len; i++)
    {
      CaveCell cell = g_array_index (self.queue, CaveCell, i);

      if (!is_rock (&self, cell))
        {
          dig_back (&self, cell);
          return;
        }

      look_round (&self, i, FALSE, FALSE);
      look_round (&self, i, TRUE, FALSE);
    }
}

void
cave_tunnel_everywhere (CaveFloor *floor, CaveCell spawn)
{
  g_auto (Dig) self = dig_new (floor);

  start (&self, spawn);

  /* Each round takes in all the ground that needs no more digging, and then one layer of rock. */
  for (guint first = 0, end; first < self.queue->len; first = end)
    {
      for (end = first; end < self.queue->len; end++)
        look_round (&self, end, FALSE, TRUE);

      for (guint i = first; i < end; i++)
        look_round (&self, i, TRUE, TRUE);

      for (guint i = first; i < end; i++)
        if (!is_rock (&self, g_array_index (self.queue, CaveCell, i)))
          dig_back (&self, g_array_index (self.queue, CaveCell, i));
    }
}
