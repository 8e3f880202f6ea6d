/* A chest gives its coins at once, and spills its loot. */

#include "sim/world-private.h"

static gboolean
is_usable (const CaveProp *chest, const CavePlayer *player)
{
  return chest->used_at == 0;
}

static void
open_chest (CaveWorld *world, CaveProp *chest, CavePlayer *player)
{
  const CaveObject *object = chest->object;
  CaveVec middle = cave_cell_centre (object->cell);

  cave_prop_use_up (world, chest);
  cave_count_up (&world->purse.coins, object->coins);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_CHEST_OPENED, middle, .amount = object->coins,
                                       .player = player });
  cave_pickups_drop (world, object->loot, middle, CAVE_MOST_DROPS);
}

static CaveReward
reward (const CaveObject *chest)
{
  return (CaveReward){ .coins = chest->coins, .table = chest->loot };
}

static const CaveUsage usage = { .is_usable = is_usable, .use = open_chest };

const CavePropClass cave_chest_prop_class = {
  .deed = CAVE_DEED_USE,
  .reward = reward,
  .has_state = TRUE,
  .usage = &usage,
};
