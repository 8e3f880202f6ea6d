#include "bot/taste/taste.h"

#include "base/hash.h"
#include "bot/taste/appraisal.h"
#include "sim/weapon-profile.h"

/* The most by which a liking bends an item's gain, and a weapon's strength. */
#define ITEM_WHIM 0.35
#define WEAPON_WHIM 0.15

/* And the most that it adds to the gain of one that helps at all, so that small things get tried.
 */
#define CURIOSITY 0.1

#define SPARE_SHARE 0.1 /* Of the fighting, that the worse of two weapons does. */
#define LEAST_TRADE 0.03
#define GAIN_FOR_A_COIN 0.0005
#define GAIN_FOR_A_KEY 0.05
#define GAIN_FOR_A_FULL_HEAL 0.3
/* The best of a few wares is about this much better than their average. */
#define BEST_OF_A_FEW 1.4

struct _CaveTaste
{
  guint64 seed;
  gboolean keeps_weapon, wants_reach;
  const CaveWorld *world;
  const CavePlayer *player;

  /* Of the build with that stamp. */
  guint64 stamp;
  GHashTable *known; /* A double for each definition: an item's gain or a weapon's rating. */
  CaveHabits habits;
  const CaveWeapon *weapon; /* That the habits are for. */
};

CaveTaste *
cave_taste_new (guint64 seed)
{
  CaveTaste *self = g_new0 (CaveTaste, 1);

  self->seed = seed;
  self->known = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return self;
}

void
cave_taste_free (CaveTaste *self)
{
  g_hash_table_unref (self->known);
  g_free (self);
}

void
cave_taste_keep_weapon (CaveTaste *self)
{
  self->keeps_weapon = TRUE;
}

void
cave_taste_want_reach (CaveTaste *self)
{
  if (!self->wants_reach)
    g_hash_table_remove_all (self->known);

  self->wants_reach = TRUE;
}

static double
gain_of_manner (const CaveTaste *self, CaveManner with, CaveManner without)
{
  return cave_appraise (self->world, self->player, with) /
           cave_appraise (self->world, self->player, without) -
         1;
}

static void
find_habits (CaveTaste *self)
{
  const CaveHoldings *holdings = &self->player->holdings;
  CaveManner usual = CAVE_USUAL_MANNER;

  self->habits = (CaveHabits){ 0 };
  self->weapon = self->player->weapon;
  if (holdings->conditions & (1u << CAVE_CONDITION_STILL))
    self->habits.standing =
      gain_of_manner (self, (CaveManner){ 1, usual.dashing }, (CaveManner){ 0, usual.dashing });

  if ((holdings->conditions & (1u << CAVE_CONDITION_DASHING)) ||
      (holdings->occasions & (1u << CAVE_ON_DASH)))
    self->habits.dashing =
      gain_of_manner (self, (CaveManner){ usual.stillness, 1 }, (CaveManner){ usual.stillness, 0 });
}

void
cave_taste_update (CaveTaste *self)
{
  const CaveHero *hero = &self->player->hero;
  /* Each term only grows, so the sum changes whenever one does. */
  double upgrades = self->player->holdings.copies + hero->weapon_level + hero->damage_bonus +
                    hero->speed_factor - hero->cooldown_factor + hero->trap_boots;
  guint64 stamp = cave_hash_add_number (0, upgrades);

  if (stamp != self->stamp)
    g_hash_table_remove_all (self->known);
  if (stamp != self->stamp || self->weapon != self->player->weapon)
    find_habits (self);

  self->stamp = stamp;
}

void
cave_taste_enter_floor (CaveTaste *self, const CaveWorld *world, const CavePlayer *player)
{
  self->world = world;
  self->player = player;
  self->wants_reach = FALSE;
  self->stamp = 0;
  cave_taste_update (self);
}

CaveHabits
cave_taste_get_habits (const CaveTaste *self)
{
  return self->habits;
}

/* From −1 to 1. The name only makes it last for the run. */
static double
liking (const CaveTaste *self, const char *name)
{
  return (double) (cave_hash_add_text (self->seed, name) % 2001) / 1000 - 1;
}

static double
remember (CaveTaste *self, gconstpointer definition, double value)
{
  g_hash_table_insert (self->known, (gpointer) definition, g_memdup2 (&value, sizeof value));
  return value;
}

double
cave_taste_rate_weapon (CaveTaste *self, const CaveWeapon *weapon)
{
  const double *known = g_hash_table_lookup (self->known, weapon);

  if (known != NULL)
    return *known;

  return remember (self, weapon,
                   self->wants_reach
                     ? cave_weapon_profile (weapon, NULL).range
                     : cave_appraise_with_weapon (self->world, self->player, weapon) *
                         (1 + WEAPON_WHIM * liking (self, weapon->name)));
}

static double
rate_pair (double a, double b)
{
  return (1 - SPARE_SHARE) * MAX (a, b) + SPARE_SHARE * MIN (a, b);
}

/* It gives up the worse of two. With only one, a rack takes that, and anything else adds to it. */
static double
gain_of_weapon (CaveTaste *self, const CaveWeapon *weapon, gboolean is_traded)
{
  const CavePlayer *player = self->player;
  double hand, spare, kept;

  if (self->keeps_weapon || weapon == player->weapon || weapon == player->spare_weapon)
    return -1;

  hand = cave_taste_rate_weapon (self, player->weapon);
  spare = player->spare_weapon != NULL ? cave_taste_rate_weapon (self, player->spare_weapon) : 0;
  kept = is_traded && player->spare_weapon == NULL ? 0 : MAX (hand, spare);
  return rate_pair (kept, cave_taste_rate_weapon (self, weapon)) / rate_pair (hand, spare) - 1;
}

static double
gain_of_item (CaveTaste *self, const CaveItem *item)
{
  const CaveHero *hero = &self->player->hero;
  const double *known = g_hash_table_lookup (self->known, item);
  double gain;

  if (item->effect == CAVE_EFFECT_HEAL)
    return GAIN_FOR_A_FULL_HEAL * MIN (item->amount, 1 - hero->health / hero->max_health);
  if (item->effect == CAVE_EFFECT_COIN || item->effect == CAVE_EFFECT_KEY)
    return item->amount * (item->effect == CAVE_EFFECT_KEY ? GAIN_FOR_A_KEY : GAIN_FOR_A_COIN);
  if (known != NULL)
    return *known;

  gain = cave_appraise_with_item (self->world, self->player, item) /
           cave_appraise (self->world, self->player, CAVE_USUAL_MANNER) -
         1;

  /* A bargain that comes out about even is a matter of taste. */
  if (cave_item_is_bargain (item))
    gain += ITEM_WHIM / 2 * liking (self, item->name);
  else if (gain > 0)
    gain += CURIOSITY * (1 + liking (self, item->name)) / 2;

  return remember (self, item, gain * (1 + ITEM_WHIM * liking (self, item->name)));
}

double
cave_taste_gain (CaveTaste *self, CaveGoods goods)
{
  if (!cave_goods_are_useful (self->world, self->player, goods))
    return -1;

  return goods.item != NULL ? gain_of_item (self, goods.item)
                            : gain_of_weapon (self, goods.weapon, FALSE);
}

gboolean
cave_taste_would_buy (CaveTaste *self, CaveGoods goods, int price)
{
  double gain = cave_taste_gain (self, goods);

  if (goods.weapon != NULL)
    return gain > LEAST_TRADE + GAIN_FOR_A_COIN * price;

  /* Coins are for spending, so any item that helps is worth them. */
  return price > 0 ? gain > 0 : gain >= 0;
}

gboolean
cave_taste_would_trade (CaveTaste *self, const CaveWeapon *on_rack)
{
  return gain_of_weapon (self, on_rack, TRUE) > LEAST_TRADE;
}

/* Like a player who knows the stock. */
static double
expect_of_a_reroll (CaveTaste *self, const CaveProp *offer)
{
  double sum = 0, weights = 0;

  for (guint i = 0; i < offer->stock->len; i++)
    {
      const CaveStockLine *line = &g_array_index (offer->stock, CaveStockLine, i);
      double gain = cave_taste_gain (self, line->goods);

      sum += line->weight * MAX (gain, 0);
      weights += line->weight;
    }

  return sum / weights * (offer->object->choices > 1 ? BEST_OF_A_FEW : 1);
}

const CaveWare *
cave_taste_choose (CaveTaste *self, const CaveProp *offer, int coins)
{
  int count, price = cave_offer_reroll_price (self->world, offer);
  const CaveWare *wares = cave_offer_wares (self->world, offer, &count), *best = NULL;
  const CaveWare *bell = &wares[count - 1];
  double most = 0;

  for (const CaveWare *ware = wares; ware < wares + count; ware++)
    {
      double gain = cave_taste_gain (self, ware->goods);

      if (gain > most || (gain == most && best == NULL))
        {
          most = gain;
          best = ware;
        }
    }

  if (bell->is_bell && price > 0 && price <= coins &&
      cave_ware_refusal (self->world, self->player, bell) == CAVE_REFUSAL_NONE &&
      expect_of_a_reroll (self, offer) > most + LEAST_TRADE + GAIN_FOR_A_COIN * price)
    return bell;

  return best;
}
