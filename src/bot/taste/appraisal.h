/* How strong a player is, from the definitions of what they have. It is a rough model of a usual
 * fight, good for comparing two builds; the figure means nothing alone. */
#pragma once

#include "sim/world.h"

/* How the player is taken to fight. */
typedef struct
{
  double stillness; /* The share of the time spent standing. */
  double dashing;   /* The share of the chances to dash that are taken. */
} CaveManner;

#define CAVE_USUAL_MANNER ((CaveManner){ 0.25, 0.25 })

double cave_appraise (const CaveWorld *world, const CavePlayer *player, CaveManner manner);

/* The same in the usual manner, after taking the item, or with the weapon in hand. */
double cave_appraise_with_item (const CaveWorld *world, const CavePlayer *player,
                                const CaveItem *item);
double cave_appraise_with_weapon (const CaveWorld *world, const CavePlayer *player,
                                  const CaveWeapon *weapon);
