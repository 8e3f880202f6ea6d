/* A stand sells one item or weapon: its own, or one from its stock. */

#include "sim/world-private.h"

/* Rolls of a stand's stock in search of something new. With one item in four left, all of them
 * miss once in 10⁸ shops. */
#define STOCK_TRIES 64

CaveGoods
cave_stand_goods (const CaveWorld *world, const CaveProp *stand)
{
  if (stand->sells_weapon)
    return (CaveGoods){ .weapon = cave_map_find (world->catalogue->weapons, stand->holds) };

  return (CaveGoods){ cave_map_find (world->catalogue->items, stand->holds) };
}

int
cave_price_at_depth (const CaveRules *rules, const CaveObject *stand, CaveGoods goods, int depth)
{
  double markup = 1 + rules->price_per_depth * (depth - 1);

  return stand->price >= 0
           ? stand->price
           : (int) MIN (cave_goods_price (goods) * markup + 0.5, CAVE_MOST_OF_ANYTHING);
}

int
cave_stand_price (const CaveWorld *world, const CaveProp *stand)
{
  CaveGoods goods = cave_stand_goods (world, stand);
  /* A floor may need a key or a weapon, and have only just the coins for it. */
  gboolean is_luxury = goods.item != NULL && goods.item->effect != CAVE_EFFECT_KEY;

  return cave_world_adjust_price (
    world,
    (is_luxury ? world->catalogue->prices : 1) *
      cave_price_at_depth (world->catalogue->rules, stand->object, goods, world->floor->depth));
}

static CaveGoods
pick_stock (CaveWorld *world, const char *table, GHashTable *on_sale)
{
  CaveLootRoll roll = { world->loot, &world->random, world->ledger };
  CaveGoods picked = { 0 };

  for (int try = 0; try < (cave_loot_is_spent (world->loot) ? 1 : STOCK_TRIES); try++)
    {
      CaveDrops drops;

      cave_loot_roll (&roll, table, &drops);

      if (drops.count == 0)
        continue;

      picked = drops.at[0];

      if (cave_goods_are_useful_to_anyone (world, picked) &&
          !g_hash_table_contains (on_sale, cave_goods_definition (picked)))
        break;
    }

  return picked;
}

static void
stock (CaveWorld *world)
{
  g_autoptr (GHashTable) on_sale = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < world->props.count; i++)
    if (world->props.at[i].object->type == CAVE_OBJECT_STAND)
      g_hash_table_add (
        on_sale, (gpointer) cave_goods_definition (cave_stand_goods (world, &world->props.at[i])));

  for (int i = 0; i < world->props.count; i++)
    {
      CaveProp *stand = &world->props.at[i];

      if (stand->object->type == CAVE_OBJECT_STAND && stand->holds == NULL)
        {
          CaveGoods goods = pick_stock (world, stand->object->stock, on_sale);
          gconstpointer definition = cave_goods_definition (goods);

          stand->holds = definition != NULL ? cave_map_key (definition) : NULL;
          stand->sells_weapon = goods.weapon != NULL;
          g_hash_table_add (on_sale, (gpointer) definition);
        }
    }
}

static gboolean
is_usable (const CaveProp *stand, const CavePlayer *player)
{
  return stand->used_at == 0 && stand->holds != NULL;
}

static void
sell (CaveWorld *world, CaveProp *stand, CavePlayer *player)
{
  CaveVec middle = cave_cell_centre (stand->object->cell);

  cave_prop_use_up (world, stand);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_PURCHASED, middle, .player = player });
  cave_goods_give (world, player, cave_stand_goods (world, stand), middle);
}

static CaveReward
reward (const CaveObject *stand)
{
  if (stand->weapon != NULL)
    return (CaveReward){ 0 };

  return (CaveReward){ .item = stand->item, .table = stand->stock, .is_one_item = TRUE };
}

/* Wares are looked at from beside them. */
static const CaveUsage usage = {
  .allowance = 0.25, .is_trade = TRUE, .is_sale = TRUE, .is_usable = is_usable, .use = sell
};

const CavePropClass cave_stand_prop_class = {
  .deed = CAVE_DEED_USE,
  .reward = reward,
  .has_state = TRUE,
  .holds = &cave_item_schema,
  .usage = &usage,
  .start = stock,
};
