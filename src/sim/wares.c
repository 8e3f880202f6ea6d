#include "sim/wares.h"

#include "sim/world-private.h"

#define HALF_A_WARE 0.3
/* A dropped ware goes this far to one side, and keeps nearly as far from others and from exits. */
#define DROP_STEP 1.25
#define DROP_SPACING 1.1

gboolean
cave_goods_are_useful (const CaveWorld *world, const CavePlayer *player, CaveGoods goods)
{
  if (goods.weapon != NULL)
    return goods.weapon != player->weapon && goods.weapon != player->spare_weapon;

  return goods.item != NULL && cave_item_is_useful (world, player, goods.item);
}

gboolean
cave_goods_are_useful_to_anyone (const CaveWorld *world, CaveGoods goods)
{
  CAVE_FOREACH_PLAYER (player, world)
    if (cave_goods_are_useful (world, player, goods))
      return TRUE;

  return FALSE;
}

void
cave_goods_give (CaveWorld *world, CavePlayer *player, CaveGoods goods, CaveVec from)
{
  const CaveWeapon *put_down;

  if (goods.item != NULL)
    {
      cave_item_give (world, player, goods.item, from);
      return;
    }

  put_down = cave_player_give_weapon (world, player, goods.weapon, from);
  if (put_down != NULL)
    cave_ware_drop (world, (CaveGoods){ .weapon = put_down }, player->body.position);
}

int
cave_world_adjust_price (const CaveWorld *world, double price)
{
  double factor = G_MAXDOUBLE;

  CAVE_FOREACH_PLAYER (player, world)
    factor = MIN (factor, player->stats[CAVE_STAT_PRICES]);

  return (int) MIN (price * factor + 0.5, CAVE_MOST_OF_ANYTHING);
}

void
cave_ware_set_goods (CaveWare *self, CaveGoods goods)
{
  self->goods = goods;
  self->item_name = goods.item != NULL ? goods.item->name : NULL;
  self->weapon_name = goods.weapon != NULL ? goods.weapon->name : NULL;
}

gboolean
cave_ware_is_usable (const CaveWorld *world, const CaveWare *ware)
{
  const CaveProp *offer = cave_ware_offer (world, ware);

  return ware->is_bell ? !cave_offer_is_covered (offer) && offer->used_at == 0
                       : !cave_goods_are_empty (ware->goods);
}

CaveRefusal
cave_ware_refusal (const CaveWorld *world, const CavePlayer *player, const CaveWare *ware)
{
  const CaveProp *offer = cave_ware_offer (world, ware);

  if (offer != NULL && cave_player_has_picked (player, offer))
    return CAVE_REFUSAL_PICKED;
  if (ware->is_bell ? !cave_offer_has_more (world, offer)
                    : !cave_goods_are_useful (world, player, ware->goods))
    return CAVE_REFUSAL_USELESS;

  return ware->is_bell && world->purse.coins < cave_offer_reroll_price (world, offer)
           ? CAVE_REFUSAL_COINS
           : CAVE_REFUSAL_NONE;
}

static void
remove_ware (CaveWorld *world, int index)
{
  world->wares.count--;
  memmove (&world->wares.at[index], &world->wares.at[index + 1],
           (gsize) (world->wares.count - index) * sizeof (CaveWare));
}

void
cave_ware_use (CaveWorld *world, CavePlayer *player, const CaveWare *ware)
{
  CaveProp *offer = cave_ware_offer (world, ware);
  CaveWare taken = *ware;

  if (ware->is_bell)
    {
      cave_world_emit (world, (CaveEvent){ CAVE_EVENT_PURCHASED, ware->position,
                                           .amount = cave_offer_reroll_price (world, offer),
                                           .player = player });
      cave_offer_reroll (world, offer);
      return;
    }

  if (offer != NULL)
    cave_offer_note_pick (world, offer, player);
  else
    remove_ware (world, (int) (ware - world->wares.at));

  cave_world_signal (world, taken.object, TRUE);
  cave_goods_give (world, player, taken.goods, taken.position);
}

/* From the side it goes straight down to the ground. FALSE if it would be lost there. */
static gboolean
settle (const CaveWorld *world, CaveVec *place)
{
  CaveCell cell = cave_cell_at (*place);

  if (!cave_floor_is_side_on (world->floor))
    return !cave_grid_is (world->terrain, cell, CAVE_TILES_UNWALKABLE);

  for (; cell.y < world->floor->tiles->height; cell.y++)
    if (cave_grid_is (world->terrain, cell, CAVE_TILES_UNWALKABLE | CAVE_TILES (SPIKES)))
      return FALSE;
    else if (cave_grid_is (world->terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING))
      {
        place->y = cell.y + 0.5;
        return TRUE;
      }

  return FALSE;
}

static gboolean
has_elbow_room (const CaveWorld *world, CaveVec place)
{
  for (int i = 0; i < world->wares.count; i++)
    if (cave_vec_within (world->wares.at[i].position, place, DROP_SPACING))
      return FALSE;

  for (int i = 0; i < world->exits.count; i++)
    if (cave_vec_within (cave_cell_centre (world->exits.at[i]->cell), place, DROP_SPACING))
      return FALSE;

  return TRUE;
}

/* What has nowhere safe to lie stays in the air where the nearest player is. */
static CaveVec
find_drop_place (const CaveWorld *world, CaveVec from)
{
  static const CaveVec ways[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 2, 0 }, { -2, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      CaveVec place = cave_world_place_beside (
        world, from, HALF_A_WARE, cave_vec (ways[i].x * DROP_STEP, ways[i].y * DROP_STEP));

      if (settle (world, &place) && has_elbow_room (world, place))
        return place;
    }

  return settle (world, &from) ? from : cave_world_nearest_player (world, from)->body.position;
}

void
cave_ware_add (CaveWorld *world, CaveGoods goods, CaveVec position)
{
  CaveWare *ware;

  /* The one that has lain longest makes room. */
  for (int i = 0; i < world->wares.count && world->wares.count == world->wares.capacity; i++)
    if (world->wares.at[i].offer == 0)
      remove_ware (world, i);

  ware = &world->wares.at[world->wares.count++];
  *ware = (CaveWare){ .position = position };
  cave_ware_set_goods (ware, goods);
}

void
cave_ware_drop (CaveWorld *world, CaveGoods goods, CaveVec from)
{
  /* A great crowd that dies at once may drop millions, of which few would be kept. */
  if (world->wares.count == world->wares.capacity &&
      !cave_world_has_room_for (world, CAVE_EVENT_WARE_DROPPED))
    return;

  /* The press that opened a chest must not take what falls out of it. */
  CAVE_FOREACH_PLAYER (player, world)
    player->body.has_traded |= (player->command.buttons & CAVE_BUTTON_USE) != 0;

  from = find_drop_place (world, from);
  cave_ware_add (world, goods, from);
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_WARE_DROPPED, from, .item = goods.item,
                                       .weapon = goods.weapon });
}

void
cave_wares_init (CaveWorld *world)
{
  int count = CAVE_MOST_DROPPED_WARES;

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];
      const CaveItem *item =
        object->item != NULL ? cave_map_find (world->catalogue->items, object->item) : NULL;

      count += object->type == CAVE_OBJECT_OFFER ? object->choices + 1
                                                 : item != NULL && cave_item_is_bargain (item);
    }

  CAVE_POOL_INIT (world->wares, count);
}

gboolean
cave_wares_link (CaveWorld *world)
{
  const CaveCatalogue *catalogue = world->catalogue;

  for (CaveWare *ware = world->wares.at; ware < world->wares.at + world->wares.count; ware++)
    {
      ware->goods = (CaveGoods){ cave_map_find (catalogue->items, ware->item_name),
                                 cave_map_find (catalogue->weapons, ware->weapon_name) };

      if ((ware->goods.item != NULL) + (ware->goods.weapon != NULL) !=
            (ware->item_name != NULL) + (ware->weapon_name != NULL) ||
          (ware->goods.item != NULL && ware->goods.weapon != NULL) ||
          !cave_grid_contains (world->terrain, cave_cell_at (ware->position)))
        return FALSE;
    }

  return cave_offers_fit (world);
}
