#include "analyze/reach/gulf.h"

#include "analyze/reach/reach.h"
#include "sim/search/frontier.h"

/* A checkpoint is lit from this many tiles away, and then takes the player there. */
#define LIGHTING 2

static gboolean
is_in_range (const CaveFrontier *frontier, CaveCell start)
{
  return cave_frontier_is_in_range (frontier, &(CaveBody){ cave_cell_centre (start) });
}

static void
want (GArray *wanted, const CaveFloor *floor, CaveArea area)
{
  CAVE_FOREACH_CELL (cell, cave_area_overlap (area, cave_grid_area (floor->tiles)))
    g_array_append_val (wanted, cell);
}

gboolean
cave_exits_are_beyond_a_gulf (const CavePlatforming *platforming)
{
  const CaveFloor *floor = platforming->physics.floor;
  g_autofree guint *visits = g_new0 (guint, cave_grid_count (platforming->physics.terrain));
  g_autofree gboolean *is_wanted = g_new0 (gboolean, floor->objects->len);
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  gint64 budget = CAVE_SEARCH_BUDGET / 8;
  guint count;

  for (guint i = 0; i < floor->objects->len; i++)
    if (cave_object_is (floor->objects->pdata[i], CAVE_TRAIT_WAY_OUT))
      want (wanted, floor, cave_object_area (floor->objects->pdata[i]));

  do
    {
      g_autoptr (CaveFrontier) frontier = cave_frontier_new (platforming, wanted, visits, &budget);

      count = wanted->len;
      for (guint i = 0; i < floor->objects->len; i++)
        {
          const CaveObject *start = floor->objects->pdata[i];

          if (!cave_object_is (start, CAVE_TRAIT_START) || is_wanted[i] ||
              !cave_grid_contains (floor->tiles, start->cell) ||
              !is_in_range (frontier, start->cell))
            continue;
          if (cave_object_is (start, CAVE_TRAIT_UNIQUE))
            return FALSE;

          is_wanted[i] = TRUE;
          want (wanted, floor, cave_area_grown (cave_object_area (start), LIGHTING));
        }
    }
  while (wanted->len > count && budget > 0);

  return budget > 0;
}
