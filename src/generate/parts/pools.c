/* All of this file is revision 1 of `rooms`, `arena` and `cave`. */

#include "generate/parts/pools.h"

#include "generate/parts/span.h"

/* What a tile of the room is to a growing pool. */
enum
{
  BARRED = CAVE_TILE_WALL, /* Nobody walks over it unharmed. */
  FREE = CAVE_TILE_OPEN,
  TAKEN = CAVE_TILE_ICE, /* It can be walked over, but not flooded. */
};

typedef struct
{
  CaveSite *site;
  CaveGrid *map; /* Of the site's area. */
} Ground;

static CaveCell
on_map (const Ground *self, CaveCell cell)
{
  return cave_cell_sub (cell, cave_area_corner (self->site->area));
}

static void
mark (const Ground *self, CaveCell cell, int state)
{
  cave_grid_set (self->map, on_map (self, cell), (CaveTile) state);
}

static int
state_of (const Ground *self, CaveCell cell)
{
  return (int) cave_grid_get (self->map, on_map (self, cell));
}

gboolean
cave_has_way_round (const CaveGrid *map, CaveCell middle, int radius)
{
  CaveCell cell = { middle.x - radius, middle.y - radius };
  int arcs = 0;

  for (int i = 0; i < 8 * radius; i++)
    {
      CaveCell next = cave_cell_add (cell, cave_side_step ((CaveSide) (i / (2 * radius))));

      arcs +=
        cave_grid_get (map, cell) != CAVE_TILE_WALL && cave_grid_get (map, next) == CAVE_TILE_WALL;
      cell = next;
    }

  return arcs <= 1;
}

/* The tile beside the pool that is nearest its seed, by a measure that is squashed one way. */
static gboolean
find_next (const Ground *self, const GArray *pool, CaveVec squash, CaveCell *next)
{
  CaveCell seed = g_array_index (pool, CaveCell, 0);
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < pool->len * CAVE_N_SIDES; i++)
    {
      CaveCell cell = cave_cell_add (g_array_index (pool, CaveCell, i / CAVE_N_SIDES),
                                     cave_side_step (i % CAVE_N_SIDES));
      CaveVec gap = { (cell.x - seed.x - 0.4) * squash.x, (cell.y - seed.y - 0.3) * squash.y };

      if (cave_vec_dot (gap, gap) < least && state_of (self, cell) == FREE &&
          cave_has_way_round (self->map, on_map (self, cell), 1))
        {
          least = cave_vec_dot (gap, gap);
          *next = cell;
        }
    }

  return least < G_MAXDOUBLE;
}

static void
grow (const Ground *self, CaveCell cell)
{
  static const CaveTile tiles[CAVE_N_POOLS] = { CAVE_TILE_RIVER, CAVE_TILE_LAVA, CAVE_TILE_ICE };
  CaveSite *site = self->site;
  const CaveFurnishing *furnishing = &site->generator->furnishing;
  CaveTile tile = tiles[cave_random_pick (&site->random, furnishing->pool_weights, CAVE_N_POOLS)];
  int size = cave_pick_in_span (&site->random, furnishing->pool_size);
  double stretch = cave_random_range (&site->random, 0.25, 0.75);
  g_autoptr (GArray) pool = g_array_new (FALSE, FALSE, sizeof (CaveCell));

  do
    {
      g_array_append_val (pool, cell);
      cave_grid_set (site->floor->tiles, cell, tile);
      mark (self, cell, BARRED);
    }
  while ((int) pool->len < size && find_next (self, pool, cave_vec (stretch, 1 - stretch), &cell));
}

void
cave_site_add_pools (CaveSite *site, const CaveCell *seeds, int count, guint first_object)
{
  g_autoptr (CaveGrid) map = cave_grid_new (site->area.width, site->area.height, (CaveTile) BARRED);
  const GPtrArray *objects = site->floor->objects;
  Ground self = { site, map };

  CAVE_FOREACH_CELL (cell, site->area)
    if (cave_grid_get (site->floor->tiles, cell) == CAVE_TILE_OPEN)
      mark (&self, cell,
            cave_site_is_inside_margin (site, cell) && !cave_site_is_in_doorway (site, cell)
              ? FREE
              : TAKEN);

  for (guint i = first_object; i < objects->len; i++)
    {
      const CaveObject *object = objects->pdata[i];

      mark (&self, object->cell,
            cave_object_is (object, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_HAZARD) ? BARRED : TAKEN);
    }

  for (int i = 0; i < count; i++)
    mark (&self, seeds[i], BARRED);

  for (int i = 0; i < count; i++)
    grow (&self, seeds[i]);
}
