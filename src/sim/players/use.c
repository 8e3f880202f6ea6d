/* The Use button: which prop it goes to, and what that costs. */

#include "sim/world-private.h"

CaveProp *
cave_player_find_usable (const CaveWorld *world, const CavePlayer *player)
{
  double least = world->catalogue->rules->use_reach;
  CaveNearby nearby =
    cave_nearby (world->prop_buckets, player->body.position, least + CAVE_MOST_ALLOWANCE);
  CaveProp *nearest = NULL;
  int index;

  while (cave_nearby_next (&nearby, &index))
    {
      CaveProp *prop = &world->props.at[index];
      const CaveUsage *usage = cave_prop_class (prop->object)->usage;
      double distance;

      if (usage == NULL || !usage->is_usable (prop, player))
        continue;

      distance = cave_vec_length (
                   cave_vec_sub (cave_cell_centre (prop->object->cell), player->body.position)) -
                 usage->allowance;

      /* Of two that are as near, the first in the floor's list. */
      if (distance < least || (distance == least && nearest != NULL && prop < nearest))
        {
          least = distance;
          nearest = prop;
        }
    }

  return nearest;
}

static CavePurse
cost_of (const CaveWorld *world, const CaveProp *prop)
{
  return (CavePurse){ .coins =
                        cave_object_is_sale (prop->object) ? cave_stand_price (world, prop) : 0,
                      .keys = prop->object->locked };
}

CaveRefusal
cave_prop_refusal (const CaveWorld *world, const CavePlayer *player, const CaveProp *prop)
{
  CavePurse cost = cost_of (world, prop);

  if (cave_object_is_sale (prop->object) &&
      !cave_item_is_useful (world, player, cave_stand_item (world, prop)))
    return CAVE_REFUSAL_USELESS;
  if (world->purse.keys < cost.keys)
    return CAVE_REFUSAL_KEY;

  return world->purse.coins < cost.coins ? CAVE_REFUSAL_COINS : CAVE_REFUSAL_NONE;
}

static void
pay_and_use (CaveWorld *world, CavePlayer *player, CaveProp *prop)
{
  const CaveUsage *usage = cave_prop_class (prop->object)->usage;
  CavePurse cost = cost_of (world, prop);

  if (usage->is_trade && player->body.has_traded)
    return;

  world->purse.coins -= cost.coins;
  world->purse.keys -= cost.keys;
  player->body.has_traded |= usage->is_trade;
  usage->use (world, prop, player);
}

/* Holding it opens whatever the player comes to, but trades only once. */
void
cave_player_use (CaveWorld *world, CavePlayer *player)
{
  gboolean is_held = (player->command.buttons & CAVE_BUTTON_USE) != 0;
  CaveProp *prop = is_held ? cave_player_find_usable (world, player) : NULL;

  player->body.has_traded &= is_held;

  if (prop == NULL)
    return;

  if (cave_prop_refusal (world, player, prop) == CAVE_REFUSAL_NONE)
    pay_and_use (world, player, prop);
  else if (!player->body.has_traded)
    cave_world_emit (world, (CaveEvent){ CAVE_EVENT_USE_REFUSED,
                                         cave_cell_centre (prop->object->cell), .player = player });
}
