/* A gate is a wall unless it has power. It waits for a player who is in its way. */

#include "sim/world-private.h"

static gboolean
is_shut (const CaveProp *gate)
{
  return !gate->is_active;
}

static gboolean
follow_power (CaveWorld *world, CaveProp *gate, gboolean has_power)
{
  if (gate->is_active == has_power)
    return TRUE;
  if (!has_power && !cave_world_vacate (world, cave_object_area (gate->object)))
    return FALSE;

  gate->is_active = has_power;
  gate->changed_at = world->tick;
  cave_obstacle_update (world, gate);

  for (CaveSide side = 0; side < CAVE_N_SIDES && world->tick > 0; side++)
    {
      CaveZone *beyond =
        cave_world_zone_at (world, cave_cell_add (gate->object->cell, cave_side_step (side)));
      const CaveZone *before =
        cave_world_zone_at (world, cave_cell_sub (gate->object->cell, cave_side_step (side)));

      if (beyond != NULL && before != NULL && before->seen_at > 0)
        cave_zone_see (world, beyond);
    }

  return TRUE;
}

static void
place (CaveWorld *world, guint index)
{
  CaveProp *gate = world->wiring.props[index];

  if (gate != NULL)
    gate->is_active = cave_object_works (world, gate->object);
}

const CavePropClass cave_gate_prop_class = {
  .has_state = TRUE,
  .shut_tile = CAVE_TILE_WALL,
  .is_shut = is_shut,
  .place = place,
  .follow_power = follow_power,
};
