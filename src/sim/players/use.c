/* The Use button: chests, locked doors, shop stands and weapon racks. */

#include "sim/world-private.h"

/* A chest must be touched. A door is solid, so the player can come no nearer than its edge; and
 * wares are for looking at from beside them. */
#define DOOR_ALLOWANCE 0.5
#define WARES_ALLOWANCE 0.25
/* Rolls of a stand's stock in search of something new. With one item in four left, all of them
 * miss once in 10⁸ shops. */
#define STOCK_TRIES 64

const CaveItem *
cave_stand_item (const CaveWorld *world, const CaveProp *stand)
{
  return cave_map_find (world->catalogue->items, stand->holds);
}

int
cave_price_at_depth (const CaveRules *rules, const CaveObject *stand, const CaveItem *item,
                     int depth)
{
  double markup = 1 + rules->price_per_depth * (depth - 1);

  return stand->price >= 0 ? stand->price : (int) (item->price * markup + 0.5);
}

int
cave_stand_price (const CaveWorld *world, const CaveProp *stand)
{
  return cave_price_at_depth (world->catalogue->rules, stand->object,
                              cave_stand_item (world, stand), world->floor->depth);
}

static gboolean
is_useful_to_anyone (const CaveWorld *world, const CaveItem *item)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_item_is_useful (world, player, item))
      return TRUE;

  return FALSE;
}

static const char *
pick_stock (CaveWorld *world, const char *table, GHashTable *on_sale)
{
  CaveLootRoll roll = { world->loot, &world->random, world->ledger };
  const char *picked = NULL;

  for (int try = 0; try < (cave_loot_is_spent (world->loot) ? 1 : STOCK_TRIES); try++)
    {
      CaveDrops drops;

      cave_loot_roll (&roll, table, &drops);

      if (drops.count == 0)
        continue;

      picked = drops.items[0]->name;

      if (is_useful_to_anyone (world, drops.items[0]) && !g_hash_table_contains (on_sale, picked))
        break;
    }

  return picked;
}

void
cave_stands_stock (CaveWorld *world)
{
  g_autoptr (GHashTable) on_sale = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < world->props.count; i++)
    if (world->props.at[i].object->type == CAVE_OBJECT_STAND)
      g_hash_table_add (on_sale, (gpointer) world->props.at[i].holds);

  for (int i = 0; i < world->props.count; i++)
    {
      CaveProp *stand = &world->props.at[i];

      if (stand->object->type == CAVE_OBJECT_STAND && stand->holds == NULL)
        {
          stand->holds = pick_stock (world, stand->object->stock, on_sale);
          g_hash_table_add (on_sale, (gpointer) stand->holds);
        }
    }
}

static gboolean
is_usable (const CavePlayer *player, const CaveProp *prop)
{
  switch (prop->object->type)
    {
    case CAVE_OBJECT_DOOR:
      return prop->object->locked && prop->used_at == 0 && !prop->barred;
    case CAVE_OBJECT_CHEST:
      return prop->used_at == 0;
    case CAVE_OBJECT_STAND:
      return prop->used_at == 0 && prop->holds != NULL;
    case CAVE_OBJECT_RACK:
      return prop->holds != player->hero.weapon;
    default:
      return FALSE;
    }
}

CaveProp *
cave_player_find_usable (const CaveWorld *world, const CavePlayer *player)
{
  double least = world->catalogue->rules->use_reach;
  CaveNearby nearby = cave_nearby (world->prop_buckets, player->body.position,
                                   least + DOOR_ALLOWANCE + WARES_ALLOWANCE);
  CaveProp *nearest = NULL;
  int index;

  while (cave_nearby_next (&nearby, &index))
    {
      CaveProp *prop = &world->props.at[index];
      double distance;

      if (!is_usable (player, prop))
        continue;

      distance = cave_vec_length (
        cave_vec_sub (cave_cell_centre (prop->object->cell), player->body.position));
      distance -= prop->object->type == CAVE_OBJECT_DOOR ? DOOR_ALLOWANCE : 0;
      distance -= prop->holds != NULL ? WARES_ALLOWANCE : 0;

      /* Of two that are as near, the first in the floor's list. */
      if (distance < least || (distance == least && nearest != NULL && prop < nearest))
        {
          least = distance;
          nearest = prop;
        }
    }

  return nearest;
}

CaveRefusal
cave_prop_refusal (const CaveWorld *world, const CavePlayer *player, const CaveProp *prop)
{
  if (prop->object->type != CAVE_OBJECT_STAND)
    return prop->object->locked && world->purse.keys == 0 ? CAVE_REFUSAL_KEY : CAVE_REFUSAL_NONE;

  if (!cave_item_is_useful (world, player, cave_stand_item (world, prop)))
    return CAVE_REFUSAL_USELESS;

  return world->purse.coins < cave_stand_price (world, prop) ? CAVE_REFUSAL_COINS
                                                             : CAVE_REFUSAL_NONE;
}

static void
unlock (CaveWorld *world, const CavePlayer *player, CaveProp *prop)
{
  const CaveObject *object = prop->object;
  CaveVec middle = cave_cell_centre (object->cell);

  world->purse.keys -= object->locked;

  if (object->type == CAVE_OBJECT_DOOR)
    {
      cave_door_open (world, prop);
      cave_world_emit (world, (CaveEvent){ CAVE_EVENT_DOOR_UNLOCKED, middle, .player = player });
      return;
    }

  prop->used_at = world->tick;
  cave_count_up (&world->purse.coins, object->coins);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_CHEST_OPENED, middle, .amount = object->coins,
                                       .player = player });
  cave_pickups_drop (world, object->loot, middle, CAVE_MOST_DROPS);
}

static void
trade (CaveWorld *world, CavePlayer *player, CaveProp *prop)
{
  CaveVec middle = cave_cell_centre (prop->object->cell);

  if (prop->object->type == CAVE_OBJECT_STAND)
    {
      prop->used_at = world->tick;
      world->purse.coins -= cave_stand_price (world, prop);
      cave_world_emit (world, (CaveEvent){ CAVE_EVENT_PURCHASED, middle, .player = player });
      cave_item_give (world, player, cave_stand_item (world, prop), middle);
      return;
    }

  player->weapon = cave_map_find (world->catalogue->weapons, prop->holds);
  prop->holds = player->hero.weapon;
  player->hero.weapon = player->weapon->name;
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_WEAPON_TAKEN, middle, .weapon = player->weapon,
                                       .player = player });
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

  if (cave_prop_refusal (world, player, prop) != CAVE_REFUSAL_NONE)
    {
      if (!player->body.has_traded)
        cave_world_emit (world,
                         (CaveEvent){ CAVE_EVENT_USE_REFUSED, cave_cell_centre (prop->object->cell),
                                      .player = player });
    }
  else if (prop->object->type == CAVE_OBJECT_DOOR || prop->object->type == CAVE_OBJECT_CHEST)
    unlock (world, player, prop);
  else if (!player->body.has_traded)
    {
      trade (world, player, prop);
      player->body.has_traded = TRUE;
    }
}
