/* Looks for an order of chores that finishes a floor. It searches on from wherever each chore
 * leaves the player, so a key that there is no way back from opens nothing. */
#pragma once

#include "analyze/puzzle.h"

typedef struct
{
  gboolean is_won;
  gboolean is_cut_short; /* The search ran out of budget, so there may be a better way. */
  gboolean is_doubtful;  /* The only ways that were found stand on cover that they have broken. */
  CaveWallet left;       /* The most that the player leaves with. */
  /* If an exit was come to while it was sealed, an enemy that was never killed; or NULL. */
  const CaveObject *survivor;
} CaveWalkthrough;

CaveWalkthrough cave_walkthrough_find (const CaveQuest *quest);
