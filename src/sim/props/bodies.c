/* Enemies and pickups, as the floor places them. sim/battles.c sends the enemies in. */

#include "sim/world-private.h"

static CaveReward
enemy_reward (const CaveObject *enemy)
{
  return (CaveReward){ .table = enemy->loot,
                       .enemy_kind = enemy->kind,
                       .is_elite = enemy->elite != CAVE_ELITE_NONE };
}

const CavePropClass cave_enemy_prop_class = {
  .deed = CAVE_DEED_KILL,
  .reward = enemy_reward,
};

static CaveReward
pickup_reward (const CaveObject *pickup)
{
  return (CaveReward){ .item = pickup->item };
}

static void
place_pickup (CaveWorld *world, guint index)
{
  const CaveObject *pickup = world->floor->objects->pdata[index];
  const CaveItem *item = cave_map_find (world->catalogue->items, pickup->item);

  if (cave_item_is_bargain (item))
    cave_ware_add (world, (CaveGoods){ item }, cave_cell_centre (pickup->cell));
  else
    cave_pickup_add (world, item, cave_cell_centre (pickup->cell));
}

const CavePropClass cave_pickup_prop_class = {
  .deed = CAVE_DEED_TOUCH,
  .reward = pickup_reward,
  .place = place_pickup,
};
