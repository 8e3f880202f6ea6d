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
  .appear = cave_battles_bring_in,
  .spring_back = cave_battles_bring_back,
};

static CaveReward
pickup_reward (const CaveObject *pickup)
{
  return (CaveReward){ .item = pickup->item };
}

static void
put_down (CaveWorld *world, guint index, CaveProp *prop)
{
  const CaveObject *pickup = world->floor->objects->pdata[index];
  const CaveItem *item = cave_map_find (world->catalogue->items, pickup->item);
  int number = cave_world_signal_number (world, index), before = world->pickups.count;

  if (cave_item_is_bargain (item))
    {
      cave_ware_add (world, (CaveGoods){ item }, cave_cell_centre (pickup->cell));
      world->wares.at[world->wares.count - 1].object = number;
      return;
    }

  cave_pickup_add (world, item, cave_cell_centre (pickup->cell));
  if (world->pickups.count == before)
    cave_world_signal (world, number, TRUE);
  else
    {
      world->pickups.at[before].object = number;
      world->pickups.at[before].is_falling = FALSE;
    }
}

static void
place_pickup (CaveWorld *world, guint index)
{
  if (cave_object_works (world, world->floor->objects->pdata[index]))
    put_down (world, index, NULL);
}

const CavePropClass cave_pickup_prop_class = {
  .deed = CAVE_DEED_TOUCH,
  .reward = pickup_reward,
  .place = place_pickup,
  .appear = put_down,
};
