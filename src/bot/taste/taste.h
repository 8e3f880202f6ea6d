/* What the bot makes of items and weapons: their appraisal, bent by likes and dislikes that its
 * seed gives it. A gain is the share by which something would make it stronger. */
#pragma once

#include "sim/wares.h"

typedef struct _CaveTaste CaveTaste;

CaveTaste *cave_taste_new (guint64 seed);
void cave_taste_free (CaveTaste *self);

/* From now on it wants no other weapon. */
void cave_taste_keep_weapon (CaveTaste *self);
/* For the rest of the floor, the best weapon is the one that reaches furthest. */
void cave_taste_want_reach (CaveTaste *self);

/* Call the first on each floor, and the second at each thought. The functions below are about that
 * player, and remember their answers until the player's build changes. */
void cave_taste_enter_floor (CaveTaste *self, const CaveWorld *world, const CavePlayer *player);
void cave_taste_update (CaveTaste *self);

double cave_taste_gain (CaveTaste *self, CaveGoods goods);
/* Whether it is worth having for so many coins. */
gboolean cave_taste_would_buy (CaveTaste *self, CaveGoods goods, int price);
gboolean cave_taste_would_trade (CaveTaste *self, const CaveWeapon *on_rack);
/* The ware or the bell of an open offer, with so many coins to spare; NULL if all would harm it. */
const CaveWare *cave_taste_choose (CaveTaste *self, const CaveProp *offer, int coins);

/* Only for comparing one weapon with another. */
double cave_taste_rate_weapon (CaveTaste *self, const CaveWeapon *weapon);

/* What its build gains by standing still, and by dashing whenever it can. */
typedef struct
{
  double standing, dashing;
} CaveHabits;

CaveHabits cave_taste_get_habits (const CaveTaste *self);
