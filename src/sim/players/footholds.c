#include "sim/players/footholds.h"

#include "sim/motion/platforming.h"
#include "sim/world-private.h"

/* One who is further from their foothold has left it behind, on a platform say. */
#define FURTHEST_FOOTHOLD 3

#define HARMFUL (CAVE_TILES (LAVA) | CAVE_TILES (RIVER) | CAVE_TILES (SPIKES))

gboolean
cave_world_is_safe_at (const CaveWorld *world, CaveCell cell)
{
  const CaveProp *obstacle;

  if (!cave_grid_contains (world->floor->tiles, cell) ||
      cave_grid_is (world->terrain, cell, CAVE_TILES_SOLID | HARMFUL))
    return FALSE;

  obstacle = cave_obstacle_at (world, cell);
  if (obstacle != NULL && cave_object_deed (obstacle->object) != CAVE_DEED_BREAK)
    return FALSE;

  return !cave_floor_is_side_on (world->floor) ||
         cave_grid_is (world->terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING);
}

void
cave_player_note_foothold (const CaveWorld *world, CavePlayer *player)
{
  CavePhysics physics = cave_world_physics (world);
  CaveCell cell = cave_cell_at (player->body.position);

  if (cave_world_is_safe_at (world, cell) &&
      (!cave_floor_is_side_on (world->floor) || cave_player_is_down (player) ||
       cave_body_is_on_firm_ground (&physics, &player->body)))
    player->pair.foothold = cell;
}

/* Whether a step from one tile to the other could set something off, or end the floor. */
static gboolean
is_eventful (const CaveWorld *world, CaveCell from, CaveCell to)
{
  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];
      CaveArea area = cave_floor_area_of (world->floor, object);

      if (cave_area_contains (area, to) && !cave_area_contains (area, from))
        return TRUE;
    }

  return cave_world_zone_number_at (world, to) != cave_world_zone_number_at (world, from);
}

CaveCell
cave_player_find_landing (const CaveWorld *world, const CavePlayer *player)
{
  static const CaveCell steps[] = { { -1, 0 }, { 1, 0 }, { 0, 1 }, { 0, -1 } };
  CaveCell foothold = player->pair.foothold;
  int n_steps = cave_floor_is_side_on (world->floor) ? 2 : 4;

  if (!cave_world_is_safe_at (world, foothold) ||
      !cave_vec_within (cave_cell_centre (foothold), player->body.position, FURTHEST_FOOTHOLD))
    return CAVE_NOWHERE;

  for (int i = 0; i < n_steps; i++)
    {
      CaveCell beside = cave_cell_add (foothold, steps[i]);

      if (cave_world_is_safe_at (world, beside) && !is_eventful (world, foothold, beside))
        return beside;
    }

  return foothold;
}
