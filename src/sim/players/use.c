/* The Use button: which prop or ware it goes to, and what that costs. */

#include "sim/motion/sweep.h"
#include "sim/wares.h"
#include "sim/world-private.h"

/* As for a stand: wares are looked at from beside them. */
#define WARE_ALLOWANCE 0.25
#define HALF_A_HAND 0.05

/* At most one is set. */
typedef struct
{
  CaveProp *prop;
  const CaveWare *ware;
} Target;

/* Of those nearer than `least`, with no wall between. */
static const CaveWare *
find_ware (const CaveWorld *world, const CavePlayer *player, double least)
{
  const CaveWare *nearest = NULL;

  for (const CaveWare *ware = world->wares.at; ware < world->wares.at + world->wares.count; ware++)
    {
      double distance =
        cave_vec_length (cave_vec_sub (ware->position, player->body.position)) - WARE_ALLOWANCE;

      if (distance < least && cave_ware_is_usable (world, ware) &&
          cave_sweep_is_clear (world->terrain, CAVE_TILES_OPAQUE, HALF_A_HAND,
                               player->body.position, ware->position))
        {
          least = distance;
          nearest = ware;
        }
    }

  return nearest;
}

static Target
find_target (const CaveWorld *world, const CavePlayer *player)
{
  double reach = world->catalogue->rules->use_reach, least = G_MAXDOUBLE;
  CaveNearby nearby =
    cave_nearby (world->prop_buckets, player->body.position, reach + CAVE_MOST_ALLOWANCE);
  CaveProp *nearest = NULL;
  const CaveWare *ware;
  int index;

  while (cave_nearby_next (&nearby, &index))
    {
      CaveProp *prop = &world->props.at[index];
      const CaveUsage *usage = cave_prop_class (prop->object)->usage;
      double distance;

      if (usage == NULL || !usage->is_usable (prop, player) ||
          !cave_object_works (world, prop->object))
        continue;

      distance = cave_vec_length (
                   cave_vec_sub (cave_cell_centre (prop->object->cell), player->body.position)) -
                 usage->allowance;

      if (distance >= reach)
        continue;

      distance += usage->modesty;
      /* Of two that are as near, the first in the floor's list. */
      if (distance < least || (distance == least && prop < nearest))
        {
          least = distance;
          nearest = prop;
        }
    }

  ware = find_ware (world, player, MIN (least, reach));
  return (Target){ ware == NULL ? nearest : NULL, ware };
}

CaveProp *
cave_player_find_usable (const CaveWorld *world, const CavePlayer *player)
{
  return find_target (world, player).prop;
}

const CaveWare *
cave_player_find_ware (const CaveWorld *world, const CavePlayer *player)
{
  return find_target (world, player).ware;
}

static CaveVec
place_of (Target target)
{
  return target.ware != NULL ? target.ware->position : cave_cell_centre (target.prop->object->cell);
}

CaveGoods
cave_player_find_goods (const CaveWorld *world, const CavePlayer *player, CaveVec *place)
{
  Target target = find_target (world, player);

  if (target.ware == NULL && (target.prop == NULL || target.prop->holds == NULL))
    return (CaveGoods){ 0 };

  if (place != NULL)
    *place = place_of (target);

  if (target.ware != NULL)
    return target.ware->goods;

  return cave_object_is_sale (target.prop->object)
           ? cave_stand_goods (world, target.prop)
           : (CaveGoods){ .weapon = cave_map_find (world->catalogue->weapons, target.prop->holds) };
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
      !cave_goods_are_useful (world, player, cave_stand_goods (world, prop)))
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
  Target target = is_held ? find_target (world, player) : (Target){ 0 };
  CaveRefusal refusal;

  player->body.has_traded &= is_held;

  if (target.prop == NULL && target.ware == NULL)
    return;

  refusal = target.ware != NULL ? cave_ware_refusal (world, player, target.ware)
                                : cave_prop_refusal (world, player, target.prop);

  if (refusal == CAVE_REFUSAL_NONE && target.prop != NULL)
    pay_and_use (world, player, target.prop);
  else if (player->body.has_traded)
    return;
  else if (refusal != CAVE_REFUSAL_NONE)
    cave_world_emit (world,
                     (CaveEvent){ CAVE_EVENT_USE_REFUSED, place_of (target), .player = player });
  else
    {
      player->body.has_traded = TRUE;
      cave_ware_use (world, player, target.ware);
    }
}
