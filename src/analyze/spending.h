/* What can go wrong with keys: too few for any order of the locks, or one that can be wasted. */
#pragma once

#include "analyze/reach.h"
#include "dungeon/problem.h"

/* The keys that the player may have on coming to a floor. */
typedef struct
{
  int most;
  int fewest;     /* Having picked up every one, and spent them badly. */
  int lost_floor; /* Where one of those was spent. */
  CaveCell lost_cell;
} CavePurse;

/* The reach lets one key open every door that it comes to. This spends them one by one, and leaves
 * in the purse what the player can leave with. */
void cave_check_spending (const CaveFloor *floor, int number, const CaveReach *reach,
                          CavePurse *purse, CaveKeyCounter *counter, GPtrArray *problems);
