/* All of this file is revision 1 of `cave`. */

#include "generate/cave/ground.h"

#include "generate/parts/pools.h"
#include "generate/parts/span.h"

/* No other stage draws on it, so a seed gives the same rock and enemies on any ground. */
#define STREAM 0x6209D
/* The tiles that stay plain on each side of the spawn, and of an exit, where an offer may stand. */
#define CLEARING 3
/* A slide on ice ends within this many tiles, so none is as near to lava. */
#define LONGEST_SLIDE 3
/* A pool grows at one of this many of the oldest tiles of its rim, which keeps it roundish. */
#define RAGGEDNESS 4
#define VENT_PHASES 3

/* What a tile is to whatever is laid next. */
typedef enum
{
  BARRED = CAVE_TILE_WALL, /* Nobody walks over it unharmed. */
  FREE = CAVE_TILE_OPEN,
  TRODDEN = CAVE_TILE_RIVER, /* An enemy starts on it. */
  KEPT = CAVE_TILE_ICE,      /* It can be walked over, and stays as it is. */
} Use;

typedef struct
{
  CaveFloor *floor;
  CaveGrid *uses;
  GArray *spots; /* The cave's own tiles. */
  CaveRandom random;
} Ground;

static Use
use_of (const Ground *self, CaveCell cell)
{
  return (Use) cave_grid_get (self->uses, cell);
}

static void
mark (const Ground *self, CaveCell cell, Use use)
{
  cave_grid_set (self->uses, cell, (CaveTile) use);
}

static void
keep (const Ground *self, CaveArea area)
{
  CAVE_FOREACH_CELL (cell, area)
    if (use_of (self, cell) != BARRED)
      mark (self, cell, KEPT);
}

static void
mark_object (const Ground *self, const CaveObject *object)
{
  if (!cave_grid_contains (self->uses, object->cell))
    return;

  if (cave_object_is (object, CAVE_TRAIT_UNIQUE | CAVE_TRAIT_WAY_OUT))
    keep (self, cave_area_grown (cave_cell_area (object->cell), CLEARING));
  else if (cave_object_is (object, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_HAZARD | CAVE_TRAIT_RETILES))
    {
      keep (self, cave_area_grown (cave_cell_area (object->cell), 1));
      mark (self, object->cell, BARRED);
    }
  else if (object->type != CAVE_OBJECT_ENEMY)
    keep (self, cave_cell_area (object->cell));
  else if (use_of (self, object->cell) == FREE)
    mark (self, object->cell, TRODDEN);
}

static void
survey (const Ground *self, const CaveGrid *carved, CaveCell corner)
{
  const CaveFloor *floor = self->floor;

  CAVE_FOREACH_CELL (cell, cave_grid_area (floor->tiles))
    if (cave_grid_get (carved, cave_cell_sub (cell, corner)) == CAVE_TILE_OPEN)
      {
        mark (self, cell, FREE);
        g_array_append_val (self->spots, cell);
      }
    else if (cave_grid_is (floor->tiles, cell, CAVE_TILES (OPEN) | CAVE_TILES (ICE)))
      mark (self, cell, KEPT);

  for (guint i = 0; i < floor->objects->len; i++)
    mark_object (self, floor->objects->pdata[i]);
}

static gboolean
is_near_lava (const Ground *self, CaveCell middle)
{
  CAVE_FOREACH_CELL (cell, cave_area_grown (cave_cell_area (middle), LONGEST_SLIDE))
    if (cave_grid_get (self->floor->tiles, cell) == CAVE_TILE_LAVA)
      return TRUE;

  return FALSE;
}

static gboolean
can_lay (const Ground *self, CaveCell cell, CaveTile tile)
{
  Use use = use_of (self, cell);
  gboolean bears_enemies = tile == CAVE_TILE_ICE || tile == CAVE_TILE_RIVER;

  if (use != FREE && !(use == TRODDEN && bears_enemies))
    return FALSE;
  if (tile == CAVE_TILE_ICE)
    return !is_near_lava (self, cell);

  /* Lava kills at a touch, so it narrows no way to a single tile. */
  return cave_has_way_round (self->uses, cell, 1) &&
         (tile != CAVE_TILE_LAVA || cave_has_way_round (self->uses, cell, 2));
}

/* Returns how many tiles it laid. */
static int
grow_pool (Ground *self, CaveCell seed, CaveTile tile, int size)
{
  g_autoptr (GArray) rim = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  int laid = 0;

  g_array_append_val (rim, seed);
  while (laid < size && rim->len > 0)
    {
      guint index = (guint) cave_random_below (&self->random, MIN ((int) rim->len, RAGGEDNESS));
      CaveCell cell = g_array_index (rim, CaveCell, index);

      g_array_remove_index (rim, index);
      if (!can_lay (self, cell, tile))
        continue;

      laid++;
      cave_grid_set (self->floor->tiles, cell, tile);
      mark (self, cell, tile == CAVE_TILE_ICE ? KEPT : BARRED);
      for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
        {
          CaveCell next = cave_cell_add (cell, cave_side_step (side));

          g_array_append_val (rim, next);
        }
    }

  return laid;
}

static void
shuffle_spots (Ground *self)
{
  cave_random_shuffle (&self->random, self->spots->data, (int) self->spots->len, sizeof (CaveCell));
}

static gboolean
is_in_the_open (const Ground *self, CaveCell middle)
{
  CAVE_FOREACH_CELL (cell, cave_area_grown (cave_cell_area (middle), 1))
    if (use_of (self, cell) == BARRED)
      return FALSE;

  return TRUE;
}

/* Pools begin in the open while they can, where they have room to grow. */
static void
lay_pools (Ground *self, CaveTile tile, double share, CaveSpan size)
{
  int left = (int) (share * self->spots->len);

  if (left == 0)
    return;

  shuffle_spots (self);
  for (guint i = 0; i < 2 * self->spots->len && left > 0; i++)
    {
      CaveCell cell = g_array_index (self->spots, CaveCell, i % self->spots->len);

      if (can_lay (self, cell, tile) && (i >= self->spots->len || is_in_the_open (self, cell)))
        {
          int wanted = cave_pick_in_span (&self->random, size);

          left -= grow_pool (self, cell, tile, MIN (wanted, left));
        }
    }
}

static void
scatter (Ground *self, CaveObjectType type, CaveSpan count, const char *loot)
{
  int left = cave_pick_in_span (&self->random, count);

  left = MIN (left, CAVE_MOST_OBJECTS - (int) self->floor->objects->len);
  if (left <= 0)
    return;

  shuffle_spots (self);
  for (guint i = 0; i < self->spots->len && left > 0; i++)
    {
      CaveCell cell = g_array_index (self->spots, CaveCell, i);
      CaveObject *object;

      if (use_of (self, cell) != FREE || !cave_has_way_round (self->uses, cell, 1))
        continue;

      object = cave_floor_add (self->floor, type, cell);
      object->loot = loot;
      if (type == CAVE_OBJECT_VENT)
        object->delay = left % VENT_PHASES;

      mark (self, cell, BARRED);
      left--;
    }
}

void
cave_lay_ground (const CaveCommission *commission, CaveFloor *floor, const CaveGrid *carved,
                 CaveCell corner)
{
  const CaveGroundPlan *wanted = &commission->generator->ground;
  g_autoptr (CaveGrid) uses =
    cave_grid_new (floor->tiles->width, floor->tiles->height, (CaveTile) BARRED);
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  Ground self = { floor, uses, spots, cave_random_new (commission->seed, STREAM) };

  survey (&self, carved, corner);
  lay_pools (&self, CAVE_TILE_LAVA, wanted->lava, (CaveSpan){ 7, 16 });
  lay_pools (&self, CAVE_TILE_RIVER, wanted->water, (CaveSpan){ 24, 60 });
  lay_pools (&self, CAVE_TILE_SPIKES, wanted->spikes, (CaveSpan){ 3, 6 });
  scatter (&self, CAVE_OBJECT_COVER, wanted->cover, commission->generator->furnishing.cover_loot);
  scatter (&self, CAVE_OBJECT_VENT, wanted->vents, NULL);
  lay_pools (&self, CAVE_TILE_ICE, wanted->ice, (CaveSpan){ 50, 110 });
}
