/* What there is to do on a floor that can decide whether it is finished, and with what. */
#pragma once

#include "analyze/battles.h"
#include "analyze/vantage.h"

typedef enum
{
  CAVE_CHORE_TAKE, /* A pickup, or what is in a chest, in cover or on a stand. */
  CAVE_CHORE_KILL,
  CAVE_CHORE_ROB, /* Killing an enemy where its loot can be had. */
  CAVE_CHORE_CHECKPOINT,
  CAVE_CHORE_UNLOCK,
  CAVE_CHORE_LEAVE,
} CaveChoreType;

typedef struct
{
  int keys, coins;
} CaveWallet;

typedef struct
{
  CaveChoreType type;
  const CaveObject *object;
  const CaveBattleRoom *battle; /* That must have begun or, for an exit, been won; or NULL. */
  CaveWallet cost, gain;
} CaveChore;

/* What the locks and the stands of keys on a floor could take in all. */
CaveWallet cave_wallet_for_floor (const CaveFloor *floor, CaveYields *yields, int depth);

/* The keys and coins of a haul, with the character's pay for its kills. */
CaveWallet cave_wallet_of_haul (CaveHaul haul, const CaveCharacter *character);

static inline CaveWallet
cave_wallet_add (CaveWallet a, CaveWallet b)
{
  return (CaveWallet){ MIN (a.keys + b.keys, CAVE_PLENTY), MIN (a.coins + b.coins, CAVE_PLENTY) };
}

/* A GArray of CaveChore, with those that cost something last. `use` says whether keys and coins
 * are of any. */
GArray *cave_chores_new (const CaveInspection *site, const GPtrArray *battles, CaveOutlook outlook,
                         CaveWallet use);

/* Whether it can be done from the vantage, its cost and its battle aside; and from which tile. */
gboolean cave_chore_is_at_hand (const CaveChore *self, CaveVantage *vantage, CaveCell *from);

static inline gboolean
cave_chore_is_free (const CaveChore *self)
{
  return self->cost.keys == 0 && self->cost.coins == 0;
}
