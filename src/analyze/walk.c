#include "analyze/walk.h"

#include "base/abandon.h"
#include "dungeon/rules.h"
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

void
cave_walk_spread (CaveFlood *flood, int first, gboolean has_lava)
{
  static const CaveCell ways[] = { { 1, 0 }, { -1, 0 }, { 0, 1 },  { 0, -1 },
                                   { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } };
  const CaveCharacter *character = cave_rules_get ()->characters->pdata[0];

  cave_flood_advance (flood, G_MAXINT);

  /* Each landing adds to the tiles that this loop has still to visit. */
  for (int i = first; has_lava && i < flood->n_reached && !cave_is_abandoned (); i++)
    {
      CaveCell from = flood->reached[i];

      for (guint j = 0; j < G_N_ELEMENTS (ways); j++)
        if (has_lava_ahead (flood->grid, from, ways[j], (int) character->dash_distance))
          cave_flood_add (flood, find_landing (flood->grid, character, from, ways[j]));

      cave_flood_advance (flood, G_MAXINT);
    }
}
