/* What the walking distances of a whole floor cost, beside libtcod's Dijkstra. */
#include "timing.h"

#ifdef HAVE_LIBTCOD

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include "base/random.h"
#include "dungeon/tiles/flood.h"

#define SIDE 256
#define ROUNDS 200

struct _Bench
{
  CaveRandom random;
  CaveGrid *grid;
  CaveCell origin;
  CaveFlood *flood;
  TCOD_dijkstra_t dijkstra;
};

static CaveCell
pick_open_tile (Bench *bench)
{
  for (;;)
    {
      int index = cave_random_below (&bench->random, SIDE * SIDE);

      if (bench->grid->tiles[index] == CAVE_TILE_OPEN)
        return cave_cell (index % SIDE, index / SIDE);
    }
}

/* The processor would learn a search that was always the same. */
static void
move_origin (Bench *bench)
{
  bench->origin = pick_open_tile (bench);
}

static void
search (Bench *bench)
{
  cave_flood_start (bench->flood, bench->origin);
  cave_flood_advance (bench->flood, G_MAXINT);
}

static void
search_with_libtcod (Bench *bench)
{
  TCOD_dijkstra_compute (bench->dijkstra, bench->origin.x, bench->origin.y);
}

static void
assert_distances_agree (const Bench *bench)
{
  g_assert_cmpint (bench->flood->n_reached, >, SIDE * SIDE / 2);

  CAVE_FOREACH_CELL (cell, cave_grid_area (bench->grid))
    {
      float theirs = TCOD_dijkstra_get_distance (bench->dijkstra, cell.x, cell.y);

      g_assert_cmpint (cave_flood_distance (bench->flood, cell), ==,
                       theirs < 0 ? CAVE_UNREACHED : cave_nearest_pixel (theirs));
    }
}

static void
compare_searches (Bench *bench)
{
  CaveRandom origins = bench->random;
  double ours = measure (bench, ROUNDS, move_origin, search);

  bench->random = origins;
  report ("A full path field of 256 x 256 tiles, a quarter of them walls", ours,
          "libtcod's Dijkstra", measure (bench, ROUNDS, move_origin, search_with_libtcod));
  assert_distances_agree (bench);
}

int
main (void)
{
  g_autoptr (CaveGrid) grid = cave_grid_new (SIDE, SIDE, CAVE_TILE_OPEN);
  g_autoptr (CaveFlood) flood = cave_flood_new (grid);
  TCOD_map_t map = TCOD_map_new (SIDE, SIDE);
  Bench bench = { cave_random_new (1, 0), grid, .flood = flood };

  for (int i = 0; i < SIDE * SIDE / 4; i++)
    cave_grid_set (grid, pick_open_tile (&bench), CAVE_TILE_WALL);

  CAVE_FOREACH_CELL (cell, cave_grid_area (grid))
    TCOD_map_set_properties (map, cell.x, cell.y, true,
                             cave_grid_get (grid, cell) == CAVE_TILE_OPEN);

  /* A diagonal cost of 0 forbids diagonal steps. */
  bench.dijkstra = TCOD_dijkstra_new (map, 0);
  compare_searches (&bench);
  TCOD_dijkstra_delete (bench.dijkstra);
  TCOD_map_delete (map);
  return 0;
}

#else

#define EXIT_SKIPPED 77

int
main (void)
{
  g_print ("Skipped, since libtcod is missing: run build-aux/install-dependencies benchmarks\n");
  return EXIT_SKIPPED;
}

#endif
