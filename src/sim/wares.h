/* Wares: items and weapons that wait to be taken with Use, because they are a choice. They are on
 * offer, or were dropped. */
#pragma once

#include "sim/props.h"

/* An offer shows its wares once a player is this near, unless its room's battle is still to win. */
#define CAVE_OFFER_SHOWS_WITHIN 7

/* The ware, or the bell, that Use would act on; NULL if there is none or a prop is nearer. */
const CaveWare *cave_player_find_ware (const CaveWorld *world, const CavePlayer *player);
CaveRefusal cave_ware_refusal (const CaveWorld *world, const CavePlayer *player,
                               const CaveWare *ware);

/* What Use would give the player, from a ware, a stand or a rack; empty if nothing. `place`, which
 * may be NULL, is set to where that is. */
CaveGoods cave_player_find_goods (const CaveWorld *world, const CavePlayer *player, CaveVec *place);
gboolean cave_goods_are_useful (const CaveWorld *world, const CavePlayer *player, CaveGoods goods);

/* The prop of its offer; NULL for one that was dropped. */
static inline CaveProp *
cave_ware_offer (const CaveWorld *world, const CaveWare *ware)
{
  return ware->offer > 0 ? &world->props.at[ware->offer - 1] : NULL;
}

/* Whether its wares are yet to be drawn and shown. */
static inline gboolean
cave_offer_is_covered (const CaveProp *offer)
{
  return offer->rolls == 0;
}

static inline gboolean
cave_player_has_picked (const CavePlayer *player, const CaveProp *offer)
{
  return (offer->progress >> player->index & 1) != 0;
}

/* Whether it has goods just now, or is the bell of an offer that has. */
gboolean cave_ware_is_usable (const CaveWorld *world, const CaveWare *ware);

/* An offer's wares are together in the pool, with its bell last. Returns the first. */
CaveWare *cave_offer_wares (const CaveWorld *world, const CaveProp *offer, int *count);
/* What its bell asks now. */
int cave_offer_reroll_price (const CaveWorld *world, const CaveProp *offer);
