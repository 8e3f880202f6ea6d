/* Cover stops bodies and shots until it is broken. */

#include "sim/world-private.h"

static void
hit (CaveWorld *world, CaveProp *cover, double damage)
{
  double health = world->catalogue->rules->cover_health;
  CaveVec middle = cave_cell_centre (cover->object->cell);

  cover->damage = MIN (cover->damage + damage, health);
  cover->changed_at = world->tick;
  cave_world_emit (
    world,
    (CaveEvent){ cover->damage < health ? CAVE_EVENT_COVER_HIT : CAVE_EVENT_COVER_BROKE, middle });

  if (cover->damage == health)
    {
      cave_prop_use_up (world, cover);
      cave_obstacle_update (world, cover);
      cave_pickups_drop (world, cover->object->loot, middle, CAVE_MOST_DROPS);
    }
}

static CaveReward
reward (const CaveObject *cover)
{
  return (CaveReward){ .table = cover->loot };
}

static gboolean
is_shut (const CaveProp *cover)
{
  return cover->used_at == 0 && (cover->is_active || !cave_object_is_wired (cover->object));
}

static gboolean
follow_power (CaveWorld *world, CaveProp *cover, gboolean has_power)
{
  if (!has_power || cover->is_active || !cave_object_is_wired (cover->object))
    return TRUE;

  cover->is_active = cave_world_vacate (world, cave_object_area (cover->object));
  cave_obstacle_update (world, cover);
  return cover->is_active;
}

const CavePropClass cave_cover_prop_class = {
  .deed = CAVE_DEED_BREAK,
  .reward = reward,
  .has_state = TRUE,
  .shut_tile = CAVE_TILE_COVER,
  .hit = hit,
  .is_shut = is_shut,
  .follow_power = follow_power,
};
