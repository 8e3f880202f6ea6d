#include "bot/impasse.h"

#include "dungeon/tiles/flood.h"

static const CaveErrand *
find_aim (const GArray *errands)
{
  const CaveErrand *first = NULL;

  for (guint i = 0; i < errands->len; i++)
    {
      const CaveErrand *errand = &g_array_index (errands, CaveErrand, i);

      if (errand->need == CAVE_NEED_EXIT)
        return errand;
      if (first == NULL && cave_errand_is_vital (errand))
        first = errand;
    }

  return first;
}

/* The steps round walls, as if nothing burned or fell; or, with no such way, as the crow flies. */
static double
measure_way (const CaveFlood *flood, CaveCell cell, CaveVec aim)
{
  return cave_flood_distance (flood, cell) +
         (cave_flood_has (flood, cell)
            ? 0
            : cave_vec_length (cave_vec_sub (cave_cell_centre (cell), aim)));
}

CaveVec
cave_find_impasse (const CaveWorld *world, const CavePlayer *player, const GArray *errands,
                   const GArray *within_reach)
{
  const CaveErrand *aim = find_aim (errands);
  g_autoptr (CaveGrid) drained = NULL;
  g_autoptr (CaveFlood) flood = NULL;
  CaveVec nearest = player->body.position;
  double least = G_MAXDOUBLE;

  if (aim == NULL || !cave_grid_contains (world->floor->tiles, cave_cell_at (aim->place)))
    return nearest;

  drained = cave_grid_copy_drained (world->floor->tiles);
  flood = cave_flood_new_from (drained, cave_cell_at (aim->place));

  for (guint i = 0; i < within_reach->len; i++)
    {
      CaveCell cell = g_array_index (within_reach, CaveCell, i);
      double way = measure_way (flood, cell, aim->place);

      if (way < least)
        {
          least = way;
          nearest = cave_cell_centre (cell);
        }
    }

  return nearest;
}
