/* Keeps bodies out of what is about to shut. */

#include "sim/world-private.h"

/* A body that only rests against a tile is not in its way. */
#define A_HAIR 1e-6

static CaveArea
tiles_under (CaveVec position, double half)
{
  CaveVec reach = cave_vec (half - A_HAIR, half - A_HAIR);

  return cave_area_between (cave_cell_at (cave_vec_sub (position, reach)),
                            cave_cell_at (cave_vec_add (position, reach)));
}

static CaveArea
tiles_of_player (const CaveWorld *world, const CavePlayer *player)
{
  return tiles_under (player->body.position, cave_floor_is_side_on (world->floor)
                                               ? world->catalogue->rules->side->half
                                               : player->character->wall_radius);
}

/* The nearest tile outside the area to which it could walk in a straight line; or CAVE_NOWHERE. */
static CaveCell
find_refuge (const CaveWorld *world, CaveVec from, CaveArea area)
{
  CaveCell best = CAVE_NOWHERE;
  double least = G_MAXDOUBLE;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell cell = cave_cell_at (from);
      double distance;

      while (cave_area_contains (area, cell) &&
             !cave_grid_is (world->terrain, cell, CAVE_TILES_SOLID))
        cell = cave_cell_add (cell, cave_side_step (side));

      distance = cave_vec_length (cave_vec_sub (cave_cell_centre (cell), from));
      if (distance < least && !cave_grid_is (world->terrain, cell, CAVE_TILES_UNWALKABLE))
        {
          least = distance;
          best = cell;
        }
    }

  return best;
}

/* Fills `found` with the index of each enemy that touches the area, and returns how many. Thousands
 * of gates may shut on a crowd at once, so it looks only at the tiles round it. */
static int
find_enemies (const CaveWorld *world, CaveArea area, int *found)
{
  CaveArea round = cave_area_overlap (cave_area_grown (area, 1), cave_grid_area (world->terrain));
  int count = 0, index;

  CAVE_FOREACH_CELL (cell, round)
    for (CaveNearby nearby = cave_nearby (world->buckets, cave_cell_centre (cell), 0);
         cave_nearby_next (&nearby, &index);)
      {
        const CaveEnemy *enemy = &world->enemies.at[index];

        if (cave_areas_meet (
              area, tiles_under (enemy->position, cave_enemy_kind_wall_radius (enemy->kind))))
          found[count++] = index;
      }

  return count;
}

/* Returns whether they all have somewhere to go. */
static gboolean
shoo_enemies (CaveWorld *world, CaveArea area)
{
  int *found = world->buckets->list, count = find_enemies (world, area, found);

  for (int i = 0; i < count; i++)
    {
      CaveEnemy *enemy = &world->enemies.at[found[i]];
      CaveCell refuge = find_refuge (world, enemy->position, area);

      if (cave_cell_equal (refuge, CAVE_NOWHERE))
        return FALSE;

      enemy->position = cave_cell_centre (refuge);
      cave_buckets_put (world->buckets, found[i], enemy->position);
    }

  return TRUE;
}

gboolean
cave_world_vacate (CaveWorld *world, CaveArea area)
{
  /* One of two gets up where they lie. */
  CAVE_FOREACH_PLAYER (player, world)
    if ((!cave_player_is_down (player) || world->players.count > 1) &&
        cave_areas_meet (area, tiles_of_player (world, player)))
      return FALSE;

  if (!world->wiring.is_vacating)
    cave_enemies_index (world);

  world->wiring.is_vacating = TRUE;
  return shoo_enemies (world, area);
}

/* What was dropped there may be the only key. */
void
cave_world_finish_vacating (CaveWorld *world)
{
  for (int i = 0; i < world->pickups.count && world->wiring.is_vacating; i++)
    {
      CavePickup *pickup = &world->pickups.at[i];

      pickup->is_drawn |=
        pickup->object == 0 &&
        cave_grid_is (world->terrain, cave_cell_at (pickup->position), CAVE_TILES_SOLID);
    }

  world->wiring.is_vacating = FALSE;
}
