/* Keys that can be wasted, so that too few are left for an exit. */
#pragma once

#include "analyze/inspection.h"

/* The keys that the player may have on coming to a floor. */
typedef struct
{
  int most;
  int fewest;     /* Having picked up every one, and spent them badly. */
  int lost_floor; /* Where one of those was spent. */
  CaveCell lost_cell;
} CaveCoinRange;

/* Spends the keys in every order, and leaves in the purse what the player can leave with. */
void cave_check_spending (const CaveInspection *site, CaveCoinRange *purse);
