#include "analyze/reach/walk.h"

#include "base/abandon.h"
#include "sim/motion/body.h"
#include "sim/motion/sweep.h"

#define DIRECTIONS_IN_A_QUARTER 16

static const CaveCell ways[] = { { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } };

/* Whether there is new ground up to `left` tiles away, by steps that all go the same way and meet
 * no wall. A dash never turns back, so it can land nowhere else. */
static gboolean
has_new_ground (const CaveFlood *flood, CaveCell cell, CaveCell way, CaveCell left)
{
  CaveTile tile = cave_grid_get (flood->grid, cell);

  if (left.x < 0 || left.y < 0 || cave_grid_is (flood->grid, cell, CAVE_TILES_SOLID))
    return FALSE;

  return (tile != CAVE_TILE_LAVA && !cave_flood_has (flood, cell)) ||
         has_new_ground (flood, cave_cell (cell.x + way.x, cell.y), way,
                         cave_cell (left.x - 1, left.y)) ||
         has_new_ground (flood, cave_cell (cell.x, cell.y + way.y), way,
                         cave_cell (left.x, left.y - 1));
}

static gboolean
is_near_new_ground (const CaveFlood *flood, CaveArea area)
{
  CAVE_FOREACH_CELL (cell, area)
    if (!cave_flood_has (flood, cell) && !cave_grid_is (flood->grid, cell, CAVE_TILES_UNWALKABLE))
      return TRUE;

  return FALSE;
}

static CaveCell
find_landing (const CaveGrid *grid, const CaveCharacter *character, CaveVec start, CaveVec way)
{
  CaveBody player = { start, .dash_direction = way, .dash_left = cave_time (character->dash_time) };

  while (player.dash_left > 0)
    cave_sweep (grid, CAVE_TILES_SOLID, character->wall_radius, &player.position,
                cave_body_take_dash_step (&player, character, character->speed));

  return cave_cell_at (player.position);
}

/* In one quarter of all directions, from the tile's corners, its edges and its inside. Returns how
 * many dashes it tried. */
static int
dash_from (CaveFlood *flood, const CaveCharacter *character, CaveCell from, CaveCell way)
{
  static const double offsets[] = { 0.49, 0.16, -0.16, -0.49 };
  int distance = (int) ceil (character->dash_distance), tried = 0;

  for (guint i = 0; i < G_N_ELEMENTS (offsets); i++)
    for (guint j = 0; j < G_N_ELEMENTS (offsets); j++)
      {
        CaveVec start = cave_cell_centre (from);

        if (!has_new_ground (flood, from, way, cave_cell (distance, distance)))
          return tried;

        cave_sweep (flood->grid, CAVE_TILES_SOLID, character->wall_radius, &start,
                    cave_vec (offsets[i] * way.x, offsets[j] * way.y));
        for (int turn = 0; turn <= DIRECTIONS_IN_A_QUARTER; turn++, tried++)
          {
            CaveVec aim = cave_vec_turn (cave_vec (1, 0), 90.0 * turn / DIRECTIONS_IN_A_QUARTER);

            cave_flood_add (flood, find_landing (flood->grid, character, start,
                                                 cave_vec (aim.x * way.x, aim.y * way.y)));
          }

        cave_flood_advance (flood, G_MAXINT);
      }

  return tried;
}

/* Lava acts on the player's middle, which can pass between two pools that touch at a corner. */
static void
step_between_pools (CaveFlood *flood, CaveCell from, CaveCell way)
{
  if (cave_grid_get (flood->grid, cave_cell (from.x + way.x, from.y)) == CAVE_TILE_LAVA &&
      cave_grid_get (flood->grid, cave_cell (from.x, from.y + way.y)) == CAVE_TILE_LAVA)
    cave_flood_add (flood, cave_cell_add (from, way));

  cave_flood_advance (flood, G_MAXINT);
}

/* Adds all the ground in one quarter that a dash might touch: it is in range, and steps that all go
 * the same way lead there. */
static void
hope_from (CaveFlood *flood, double distance, CaveCell from, CaveCell way)
{
  int side = (int) ceil (distance) + 1;
  g_autofree gboolean *is_open = g_new0 (gboolean, side); /* In the last row. */

  is_open[0] = TRUE;
  CAVE_FOREACH_CELL (step, ((CaveArea){ 0, 0, side, side }))
    {
      CaveCell cell = { from.x + step.x * way.x, from.y + step.y * way.y };

      is_open[step.x] = (is_open[step.x] || (step.x > 0 && is_open[step.x - 1])) &&
                        !cave_grid_is (flood->grid, cell, CAVE_TILES_SOLID);
      if (is_open[step.x] &&
          cave_vec_length (cave_vec (MAX (step.x - 1, 0), MAX (step.y - 1, 0))) < distance)
        cave_flood_add (flood, cell);
    }
}

void
cave_walk_hopefully (CaveFlood *flood, const CaveCharacter *character)
{
  for (int i = 0; i < flood->n_reached && !cave_is_abandoned (); i++)
    for (guint j = 0; j < G_N_ELEMENTS (ways); j++)
      hope_from (flood, character->dash_distance, flood->reached[i], ways[j]);
}

gint64
cave_walk_advance (CaveFlood *flood, const CaveCharacter *character, int first, int end)
{
  gint64 dashes = 0;

  cave_flood_advance (flood, G_MAXINT);

  /* Each landing adds to the tiles that this loop has still to visit. */
  for (int i = first; i < MIN (end, flood->n_reached) && !cave_is_abandoned (); i++)
    {
      CaveCell from = flood->reached[i];

      if (!is_near_new_ground (
            flood, cave_area_grown (cave_cell_area (from), (int) ceil (character->dash_distance))))
        continue;

      for (guint j = 0; j < G_N_ELEMENTS (ways); j++)
        {
          step_between_pools (flood, from, ways[j]);
          dashes += dash_from (flood, character, from, ways[j]);
        }
    }

  return dashes * (cave_time (character->dash_time) / CAVE_TICK);
}

void
cave_walk_spread (CaveFlood *flood, const CaveCharacter *character, int first)
{
  cave_walk_advance (flood, character, first, cave_has_lava (flood->grid) ? G_MAXINT : 0);
}
