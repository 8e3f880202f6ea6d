#include "bot/errands.h"

#include "base/hash.h"

/* Shares of full health. */
#define BADLY_HURT 0.35
#define HURT 0.55
#define SCRATCHED 0.85

/* What things are worth, in tiles of walking. */
#define A_COIN 20
#define A_HEAL 60
#define A_RESCUE 30
#define A_PRIZE 400
#define AN_OFFER 4000
#define FOR_A_GAIN 600 /* Of all its strength again, for nothing. */
#define A_SKIRMISH 20
#define IN_PASSING 6

#define USUAL_PRICE 150
#define ON_THE_SPOT 0.3

/* Where pickups keep coming, it leaves after this many seconds all the same. */
#define LONGEST_STAY 120
/* And a collector plays plainly after this many, since some things cannot be had. */
#define LONGEST_HAUL 300
/* It walks on from a fight that it need not have after this many in which it gets nowhere. */
#define LONGEST_STAND_OFF 10

typedef struct
{
  const CaveMind *mind;
  const CaveWorld *world;
  const CavePlayer *player;
  GArray *errands;
  double health; /* As a share. */
  gboolean has_stayed_long;
  int key_price; /* Of one that it may have to buy; or 0. */
} Listing;

static gboolean
is_collecting (const CaveMind *mind)
{
  return mind->manner.style == CAVE_STYLE_COLLECTOR &&
         mind->world->tick < LONGEST_HAUL * CAVE_TICK_RATE;
}

/* Returns whether its style leaves it any use for the errand. */
static gboolean
bend_to_style (const CaveMind *mind, CaveErrand *errand)
{
  gboolean is_extra = errand->need == CAVE_NEED_LOOT || errand->need == CAVE_NEED_TOP_UP;

  if (mind->manner.style == CAVE_STYLE_RUSHER)
    return !is_extra && (errand->need != CAVE_NEED_FIGHT || cave_errand_is_vital (errand));
  if (cave_mind_is_camping (mind))
    return errand->need < CAVE_NEED_EXIT;
  if (is_extra && is_collecting (mind) && !cave_errand_is_vital (errand))
    {
      errand->worth = AN_OFFER;
      errand->is_offer = TRUE;
    }

  return TRUE;
}

static void
add (const Listing *self, CaveErrand errand)
{
  double distance = cave_vec_length (cave_vec_sub (errand.place, self->player->body.position));

  if (!bend_to_style (self->mind, &errand))
    return;

  if (self->has_stayed_long && errand.need == CAVE_NEED_LOOT && errand.deed == CAVE_DEED_TOUCH)
    errand.worth = MIN (errand.worth, IN_PASSING);

  errand.rank = distance - errand.favour;
  if (distance <= errand.worth)
    g_array_append_val (self->errands, errand);
}

static void
add_heal (const Listing *self, CaveErrand errand)
{
  errand.worth = A_HEAL;
  errand.need = self->health <= HURT ? CAVE_NEED_LOOT : CAVE_NEED_TOP_UP;
  if (self->health <= SCRATCHED)
    add (self, errand);
}

static void
add_pickup (const Listing *self, const CavePickup *pickup)
{
  CaveEffect effect = pickup->item->effect;
  CaveErrand errand = { CAVE_NEED_LOOT, CAVE_DEED_TOUCH, pickup->position, A_PRIZE };

  if (pickup->is_drawn || !cave_item_is_useful (self->world, self->player, pickup->item) ||
      (effect == CAVE_EFFECT_HELD &&
       !cave_taste_would_buy (self->mind->taste, (CaveGoods){ pickup->item }, 0)))
    return;

  if (self->health <= BADLY_HURT &&
      (effect == CAVE_EFFECT_HEAL || effect == CAVE_EFFECT_MAX_HEALTH))
    add (self, (CaveErrand){ CAVE_NEED_RESCUE, CAVE_DEED_TOUCH, pickup->position, A_RESCUE });

  if (effect == CAVE_EFFECT_KEY)
    add (self, (CaveErrand){ CAVE_NEED_KEY, CAVE_DEED_TOUCH, pickup->position, CAVE_VITAL });

  if (effect == CAVE_EFFECT_COIN)
    {
      errand.worth = A_COIN;
      if (self->key_price > 0)
        add (self,
             (CaveErrand){ CAVE_NEED_ANYTHING, CAVE_DEED_TOUCH, pickup->position, CAVE_VITAL });
    }

  if (effect == CAVE_EFFECT_HEAL)
    add_heal (self, errand);
  else
    add (self, errand);
}

static gboolean
can_spare (const Listing *self, int price)
{
  return price == 0 || self->world->purse.coins - price >= self->key_price;
}

static void
add_stand (const Listing *self, CaveErrand errand)
{
  CaveGoods goods = cave_stand_goods (self->world, errand.prop);
  CaveEffect effect = goods.item != NULL ? goods.item->effect : CAVE_EFFECT_HELD;
  int price = cave_stand_price (self->world, errand.prop);

  if (effect == CAVE_EFFECT_KEY)
    add (self,
         (CaveErrand){ CAVE_NEED_ANYTHING, CAVE_DEED_USE, errand.place, CAVE_VITAL, errand.prop });
  else if (effect == CAVE_EFFECT_COIN || !can_spare (self, price))
    return;
  else if (effect == CAVE_EFFECT_HEAL)
    add_heal (self, errand);
  else if (cave_taste_would_buy (self->mind->taste, goods, price))
    {
      /* With too little for everything, it buys what gives most for its price. */
      errand.favour = MIN (FOR_A_GAIN * cave_taste_gain (self->mind->taste, goods) * USUAL_PRICE /
                             (price + USUAL_PRICE),
                           A_PRIZE);
      add (self, errand);
    }
}

/* The weapon on a rack; NULL for any other prop. */
static const CaveWeapon *
find_racked (const CaveWorld *world, const CaveProp *prop)
{
  return cave_prop_class (prop->object)->holds == &cave_weapon_schema &&
             !cave_object_is_sale (prop->object)
           ? cave_map_find (world->catalogue->weapons, prop->holds)
           : NULL;
}

/* Of a covered offer it wants the middle ware, since walking up to that shows them. */
static gboolean
wants_ware (const CaveMind *mind, const CaveWare *ware, int spare_coins)
{
  const CaveProp *offer = cave_ware_offer (mind->world, ware);
  int count;

  if (offer == NULL)
    return cave_taste_would_buy (mind->taste, ware->goods, 0);
  if (cave_offer_is_covered (offer))
    return ware == cave_offer_wares (mind->world, offer, &count) + offer->object->choices / 2;

  return offer->used_at == 0 && !cave_player_has_picked (mind->player, offer) &&
         ware == cave_taste_choose (mind->taste, offer, cave_mind_follows (mind) ? 0 : spare_coins);
}

static void
add_ware (const Listing *self, const CaveWare *ware)
{
  if (wants_ware (self->mind, ware, self->world->purse.coins - self->key_price))
    add (self, (CaveErrand){ CAVE_NEED_LOOT, CAVE_DEED_USE, ware->position,
                             ware->offer > 0 ? AN_OFFER : A_PRIZE, .is_offer = ware->offer > 0 });
}

static void
add_prop (const Listing *self, const CaveProp *prop)
{
  const CaveObject *object = prop->object;
  const CaveUsage *usage = cave_prop_class (object)->usage;
  CaveErrand errand = { CAVE_NEED_LOOT, CAVE_DEED_USE, cave_cell_centre (object->cell), A_PRIZE,
                        prop };
  CaveErrand last_resort = { CAVE_NEED_ANYTHING, CAVE_DEED_USE, errand.place, CAVE_VITAL, prop };

  if (prop->used_at > 0 || !cave_object_works (self->world, object))
    return;

  if (cave_object_deed (object) == CAVE_DEED_BREAK)
    {
      last_resort.deed = CAVE_DEED_BREAK;
      add (self, last_resort);
      return;
    }

  if (usage == NULL || !usage->is_usable (prop, self->player) ||
      cave_prop_refusal (self->world, self->player, prop) != CAVE_REFUSAL_NONE)
    return;

  /* While another exit may lead to more keys, it spends none on the off chance. From above, its
   * way to an exit opens the doors that it needs. */
  if (object->locked && cave_exit_choice_can_settle (&self->mind->exits) &&
      !(cave_object_is_door (object) && cave_floor_is_side_on (self->world->floor)))
    return;

  if (usage->is_sale)
    add_stand (self, errand);
  else if (cave_object_is_door (object))
    {
      /* Any door comes before a chest that would take its key. */
      last_resort.favour = 2 * CAVE_LONGEST_SIDE;
      add (self, last_resort);
      if (self->mind->agenda.has_key_to_spare)
        add (self, errand);
    }
  else if (!usage->is_trade)
    {
      add (self, errand);
      add (self, last_resort);
    }
  else if (find_racked (self->world, prop) != NULL &&
           cave_taste_would_trade (self->mind->taste, find_racked (self->world, prop)))
    add (self, errand);
}

static gboolean
has_an_exit (const CaveWorld *world, int room)
{
  for (int i = 0; i < world->exits.count && room > 0; i++)
    if (cave_world_zone_number_at (world, world->exits.at[i]->cell) == room)
      return TRUE;

  return FALSE;
}

static CaveNeed
need_to_kill (const CaveMind *mind, const CaveEnemy *enemy)
{
  const CaveWorld *world = mind->world;
  const CaveItem *carried = cave_map_find (world->catalogue->items, enemy->kind->carries);

  if (enemy->room > 0 && cave_world_zone (world, enemy->room)->battle == CAVE_BATTLE_ON)
    return CAVE_NEED_FIGHT;
  if (carried != NULL && carried->effect == CAVE_EFFECT_KEY)
    return CAVE_NEED_KEY;
  if ((enemy->starting && cave_world_kills_needed (world) > 0) || has_an_exit (world, enemy->room))
    return CAVE_NEED_HUNT;

  return enemy->starting && is_collecting (mind) ? CAVE_NEED_TOP_UP : CAVE_NEED_ANYTHING;
}

/* A room with no first wave shows no enemy to go for, so it goes to where they will arrive. */
static void
add_ambushes (const Listing *self)
{
  const CaveWorld *world = self->world;
  gboolean is_manned[CAVE_MOST_ROOMS + 1] = { FALSE };

  for (int i = 0; i < world->enemies.count; i++)
    is_manned[world->enemies.at[i].room] = TRUE;

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];
      int room = cave_world_zone_number_at (world, object->cell);

      if (object->type == CAVE_OBJECT_ENEMY && room > 0 &&
          cave_world_zone (world, room)->battle == CAVE_BATTLE_WAITING && !is_manned[room])
        add (self, (CaveErrand){ cave_world_kills_needed (world) > 0 || has_an_exit (world, room)
                                   ? CAVE_NEED_HUNT
                                   : CAVE_NEED_ANYTHING,
                                 CAVE_DEED_KILL, cave_cell_centre (object->cell), CAVE_VITAL,
                                 .enemy_id = -room, .waits_in = room });
    }
}

static const CaveFoe *
find_skirmish (const CaveMind *mind)
{
  return mind->target != NULL && mind->target->is_hostile && mind->idle_for < LONGEST_STAND_OFF
           ? mind->target
           : NULL;
}

static int
find_key_price (const CaveWorld *world)
{
  int price = 0, locks = 0;

  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (prop->used_at == 0 && cave_object_is_door (prop->object))
      locks += prop->object->locked;
    else if (prop->used_at == 0 && cave_object_is_sale (prop->object) && prop->holds != NULL &&
             !prop->sells_weapon && cave_stand_goods (world, prop).item->effect == CAVE_EFFECT_KEY)
      price = cave_stand_price (world, prop);

  return locks > world->purse.keys ? price : 0;
}

static int
compare_errands (gconstpointer first, gconstpointer second)
{
  const CaveErrand *a = first, *b = second;

  return a->need != b->need ? (int) a->need - (int) b->need
                            : (a->rank > b->rank) - (a->rank < b->rank);
}

void
cave_list_errands (const CaveMind *mind, GArray *errands)
{
  const CaveWorld *world = mind->world;
  const CaveFoe *foe = find_skirmish (mind);
  Listing listing = { mind,
                      world,
                      mind->player,
                      errands,
                      mind->player->hero.health / mind->player->hero.max_health,
                      world->floor->spawning != NULL && world->tick > LONGEST_STAY * CAVE_TICK_RATE,
                      find_key_price (world) };
  gboolean is_shut_in = cave_player_battle (world, mind->player) != NULL;

  g_array_set_size (errands, 0);

  if (foe != NULL)
    add (&listing, (CaveErrand){ CAVE_NEED_FIGHT, CAVE_DEED_KILL, foe->position, A_SKIRMISH,
                                 .enemy_id = foe->id, .favour = A_SKIRMISH });

  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (!is_shut_in || enemy->room == mind->player->zone)
      add (&listing,
           (CaveErrand){ need_to_kill (mind, enemy), CAVE_DEED_KILL, enemy->position, CAVE_VITAL,
                         .enemy_id = enemy->id,
                         .waits_in = cave_enemy_is_waiting (world, enemy) ? enemy->room : 0 });

  if (!is_shut_in && world->enemies_to_come > 0)
    add_ambushes (&listing);

  for (int i = 0; i < world->pickups.count; i++)
    add_pickup (&listing, &world->pickups.at[i]);

  for (int i = 0; i < world->props.count; i++)
    add_prop (&listing, &world->props.at[i]);

  for (int i = 0; i < world->wares.count; i++)
    add_ware (&listing, &world->wares.at[i]);

  for (int i = 0; i < world->exits.count; i++)
    if (cave_world_exit_is_open (world, world->exits.at[i]) &&
        cave_exit_choice_accepts (&mind->exits, world->exits.at[i]))
      add (
        &listing,
        (CaveErrand){
          CAVE_NEED_EXIT, CAVE_DEED_TOUCH, cave_cell_centre (world->exits.at[i]->cell), CAVE_VITAL,
          .favour = cave_prop_class (world->exits.at[i])->ending == CAVE_WORLD_WON ? A_PRIZE : 0 });

  if (mind->agenda.solver != NULL)
    cave_errands_follow_plan (mind, errands);
  if (world->players.count > 1 && !mind->agenda.is_for_two)
    cave_errands_keep_company (mind, errands);

  g_array_sort (errands, compare_errands);
}

static gboolean
is_picked_over (const CavePlayer *player, const CaveWorld *world, const CaveWare *ware)
{
  return ware->offer > 0 && cave_player_has_picked (player, cave_ware_offer (world, ware));
}

static int
count_shown_wares (const CaveWorld *world, const CavePlayer *player)
{
  int count = 0;

  for (int i = 0; i < world->wares.count; i++)
    count += !cave_goods_are_empty (world->wares.at[i].goods) &&
             !is_picked_over (player, world, &world->wares.at[i]);

  return count;
}

guint64
cave_errands_stamp (const CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  const int counts[] = { world->enemies.count,
                         world->pickups.count,
                         count_shown_wares (world, mind->player),
                         world->purse.coins,
                         world->purse.keys,
                         mind->player->hero.revivals,
                         mind->exits.accepted,
                         mind->agenda.revision,
                         mind->player->hero.health <= BADLY_HURT * mind->player->hero.max_health,
                         cave_player_battle (world, mind->player) != NULL,
                         find_skirmish (mind) != NULL,
                         cave_mind_is_camping (mind),
                         cave_company_stamp (mind) };

  return cave_hash_add_bytes (0, counts, sizeof counts);
}

static gpointer
key_of (const CaveErrand *errand, const CaveWorld *world)
{
  return GINT_TO_POINTER (cave_grid_index (world->terrain, cave_cell_at (errand->place)));
}

void
cave_errand_shun (const CaveErrand *self, const CaveWorld *world, GHashTable *shunned)
{
  if (!self->is_meeting)
    g_hash_table_add (shunned, key_of (self, world));
}

gboolean
cave_errand_is_shunned (const CaveErrand *self, const CaveWorld *world, GHashTable *shunned)
{
  return !cave_errand_is_vital (self) && !self->is_meeting &&
         g_hash_table_contains (shunned, key_of (self, world));
}

gboolean
cave_errand_can_begin_at (const CaveErrand *self, const CaveWorld *world, CaveCell cell)
{
  CaveArea round = cave_area_grown (cave_cell_area (cell), 1);

  if (self->waits_in == 0)
    return TRUE;
  if (cave_world_zone_number_at (world, cell) != self->waits_in)
    return FALSE;

  CAVE_FOREACH_CELL (near, round)
    {
      const CaveProp *prop = cave_obstacle_at (world, near);

      if (prop != NULL && cave_object_is_door (prop->object))
        return FALSE;
    }

  return TRUE;
}

static CaveButtons
press_for_ware (const CaveErrand *self, CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  const CaveWare *ware = cave_player_find_ware (world, mind->player);

  if (ware == NULL || !cave_vec_within (ware->position, self->place, 0) ||
      !wants_ware (mind, ware, world->purse.coins - find_key_price (world)))
    return 0;

  return ware->goods.weapon != NULL ? cave_reach_for_weapon (mind) : CAVE_BUTTON_USE;
}

/* A rack or a bell is still there afterwards, so it asks itself again each time. */
CaveButtons
cave_errand_press (const CaveErrand *self, CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  const CaveWeapon *racked;

  if (self->need == CAVE_N_NEEDS || self->deed != CAVE_DEED_USE || mind->player->body.has_traded)
    return 0;
  /* From further off, its body might be on a tile that is about to shut. */
  if (self->is_planned && !cave_floor_is_side_on (world->floor) &&
      !cave_vec_within (mind->player->body.position, self->place, ON_THE_SPOT))
    return 0;
  if (self->prop == NULL)
    return press_for_ware (self, mind);
  if (cave_player_find_usable (world, mind->player) != self->prop)
    return 0;

  racked = find_racked (world, self->prop);
  if (racked != NULL && !cave_taste_would_trade (mind->taste, racked))
    return 0;

  return racked != NULL || self->prop->sells_weapon ? cave_reach_for_weapon (mind)
                                                    : CAVE_BUTTON_USE;
}

gboolean
cave_errand_equal (const CaveErrand *a, const CaveErrand *b)
{
  return a->deed == b->deed &&
         (a->deed == CAVE_DEED_KILL ? a->enemy_id == b->enemy_id
                                    : cave_vec_within (a->place, b->place, 0));
}
