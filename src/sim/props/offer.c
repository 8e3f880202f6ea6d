/* An offer shows a few different wares, of which each player takes one. Its bell draws others. */

#include "sim/props/offer-places.h"
#include "sim/wares.h"
#include "sim/world-private.h"

/* Each thing held that shares a tag with a ware adds its weight again, up to this many times. */
#define MOST_LEANING 3
/* Of its weight, for an item that is held already. */
#define SHARE_OF_A_COPY 0.5
#define MOST_DOUBLINGS 20

static int
count_wares (const CaveObject *offer)
{
  return offer->type == CAVE_OBJECT_OFFER ? offer->choices + (offer->reroll_price > 0) : 0;
}

CaveWare *
cave_offer_wares (const CaveWorld *world, const CaveProp *offer, int *count)
{
  *count = count_wares (offer->object);
  return &world->wares.at[offer->first_ware];
}

int
cave_offer_reroll_price (const CaveWorld *world, const CaveProp *offer)
{
  int doublings = CLAMP (offer->rolls - 1, 0, MOST_DOUBLINGS);

  return cave_world_adjust_price (world, world->catalogue->prices * offer->object->reroll_price *
                                           (1 << doublings));
}

static gboolean
share_a_tag (const CaveNames *these, const CaveNames *those)
{
  for (int i = 0; these != NULL && i < these->count; i++)
    if (cave_names_have (those, these->at[i]))
      return TRUE;

  return FALSE;
}

static double
find_leaning (const CavePlayer *player, CaveGoods goods)
{
  const CaveNames *tags = goods.item != NULL ? goods.item->tags : goods.weapon->tags;
  int matches = share_a_tag (tags, player->weapon->tags);

  for (int i = 0; i < player->hero.build.items.count; i++)
    {
      if (player->holdings.items[i] == goods.item)
        return SHARE_OF_A_COPY;

      matches += share_a_tag (tags, player->holdings.items[i]->tags);
    }

  return 1 + MIN (matches, MOST_LEANING);
}

/* What must not be drawn. */
typedef struct
{
  CaveGoods at[2 * CAVE_MOST_CHOICES];
  int count;
} Shown;

static Shown
list_shown (const CaveWorld *world, const CaveProp *offer)
{
  Shown shown = { .count = offer->object->choices };

  for (int i = 0; i < shown.count; i++)
    shown.at[i] = world->wares.at[offer->first_ware + i].goods;

  return shown;
}

static gboolean
can_be_drawn (const CaveWorld *world, CaveGoods goods, const Shown *shown)
{
  for (int i = 0; i < shown->count; i++)
    if (cave_goods_equal (shown->at[i], goods))
      return FALSE;

  return cave_goods_are_useful_to_anyone (world, goods);
}

gboolean
cave_offer_has_more (const CaveWorld *world, const CaveProp *offer)
{
  Shown shown = list_shown (world, offer);

  for (guint i = 0; i < offer->stock->len; i++)
    if (can_be_drawn (world, g_array_index (offer->stock, CaveStockLine, i).goods, &shown))
      return TRUE;

  return FALSE;
}

/* Empty if the stock has nothing left. Each line in turn takes the place of the one so far, by its
 * share of the weights so far. */
static CaveGoods
draw_goods (CaveWorld *world, const CaveProp *offer, const Shown *shown)
{
  const CavePlayer *player =
    cave_world_nearest_player (world, cave_cell_centre (offer->object->cell));
  CaveGoods drawn = { 0 };
  double total = 0;

  for (guint i = 0; i < offer->stock->len; i++)
    {
      const CaveStockLine *line = &g_array_index (offer->stock, CaveStockLine, i);
      double weight;

      if (!can_be_drawn (world, line->goods, shown))
        continue;

      weight = line->weight * find_leaning (player, line->goods);
      total += weight;
      if (cave_random_range (&world->random, 0, total) <= weight)
        drawn = line->goods;
    }

  return drawn;
}

/* Once the stock has nothing new, a ware stays as it is. */
static void
show_wares (CaveWorld *world, CaveProp *offer)
{
  Shown shown = list_shown (world, offer);

  cave_count_up (&offer->rolls, 1);
  offer->changed_at = world->tick;

  for (int i = 0; i < offer->object->choices; i++)
    {
      CaveWare *ware = &world->wares.at[offer->first_ware + i];
      CaveGoods goods = draw_goods (world, offer, &shown);

      if (cave_goods_are_empty (goods))
        return;

      shown.at[shown.count++] = goods;
      cave_ware_set_goods (ware, goods);
      cave_world_emit (world, (CaveEvent){ CAVE_EVENT_OFFERED, ware->position, .item = goods.item,
                                           .weapon = goods.weapon });
    }
}

void
cave_offer_reroll (CaveWorld *world, CaveProp *offer)
{
  world->purse.coins -= cave_offer_reroll_price (world, offer);
  show_wares (world, offer);
}

static void
close_offer (CaveWorld *world, CaveProp *offer)
{
  cave_prop_use_up (world, offer);
  for (int i = 0; i < offer->object->choices; i++)
    cave_ware_set_goods (&world->wares.at[offer->first_ware + i], (CaveGoods){ 0 });
}

/* Whoever picks first takes nothing from the other, who may have the same. */
void
cave_offer_note_pick (CaveWorld *world, CaveProp *offer, const CavePlayer *player)
{
  const CavePlayer *partner = cave_player_partner (world, player);

  if (partner == NULL || cave_player_has_picked (partner, offer))
    {
      close_offer (world, offer);
      return;
    }

  offer->progress |= 1 << player->index;
  cave_object_set_on (world, offer->object, TRUE);
}

static gboolean
is_time_to_show (const CaveWorld *world, const CaveProp *offer)
{
  CaveVec middle = cave_cell_centre (offer->object->cell);
  const CaveZone *zone = cave_world_zone_at (world, offer->object->cell);

  return (zone == NULL || zone->battle == CAVE_BATTLE_NONE) &&
         cave_vec_within (cave_world_nearest_player (world, middle)->body.position, middle,
                          CAVE_OFFER_SHOWS_WITHIN) &&
         cave_object_works (world, offer->object);
}

/* The wares are drawn this late so that they suit what the player has gathered on the way. */
static void
uncover (CaveWorld *world)
{
  for (int i = 0; i < world->wares.count && world->wares.at[i].offer > 0;)
    {
      CaveProp *offer = cave_ware_offer (world, &world->wares.at[i]);

      if (cave_offer_is_covered (offer) && is_time_to_show (world, offer))
        show_wares (world, offer);

      i += count_wares (offer->object);
    }
}

/* Offers' wares go before any that the floor has placed, so that they never move in the pool. */
static void
lay_out (CaveWorld *world)
{
  g_autofree guint8 *taken = cave_offer_places_list_taken (world);
  int n_placed = world->wares.count;
  g_autofree CaveWare *placed = g_memdup2 (world->wares.at, (gsize) n_placed * sizeof (CaveWare));

  world->wares.count = 0;
  for (CaveProp *offer = world->props.at; offer < world->props.at + world->props.count; offer++)
    if (offer->object->type == CAVE_OBJECT_OFFER)
      {
        CaveVec places[CAVE_MOST_CHOICES + 1];

        offer->stock = cave_loot_list_stock (world->loot, offer->object->stock);
        offer->first_ware = world->wares.count;
        cave_offer_find_places (world, offer->object, count_wares (offer->object), taken, places);

        for (int i = 0; i < count_wares (offer->object); i++)
          world->wares.at[world->wares.count++] =
            (CaveWare){ .position = places[i],
                        .offer = (int) (offer - world->props.at) + 1,
                        .is_bell = i == offer->object->choices };
      }

  for (int i = 0; i < n_placed; i++)
    world->wares.at[world->wares.count++] = placed[i];
}

gboolean
cave_offers_fit (const CaveWorld *world)
{
  const CaveWare *ware = world->wares.at, *end = ware + world->wares.count;

  for (int i = 0; i < world->props.count; i++)
    {
      const CaveObject *object = world->props.at[i].object;

      for (int j = 0; j < count_wares (object); j++, ware++)
        if (ware == end || ware->offer != i + 1 || ware->is_bell != (j == object->choices))
          return FALSE;
    }

  for (; ware < end; ware++)
    if (ware->offer > 0 || ware->is_bell)
      return FALSE;

  return TRUE;
}

static CaveReward
reward (const CaveObject *offer)
{
  return (CaveReward){ .table = offer->stock, .is_one_item = TRUE };
}

/* Use goes to its wares, and never to the offer itself. */
static gboolean
is_usable (const CaveProp *offer, const CavePlayer *player)
{
  return FALSE;
}

static const CaveUsage usage = { .is_trade = TRUE, .is_usable = is_usable };

const CavePropClass cave_offer_prop_class = {
  .deed = CAVE_DEED_USE,
  .reward = reward,
  .has_state = TRUE,
  .usage = &usage,
  .start = lay_out,
  .step_before_players = uncover,
};
