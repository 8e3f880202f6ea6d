/* Where the default character can get to on a painted floor: on foot, by dashing over lava, by
 * breaking cover, and by unlocking doors with the keys that lie on the way. Where it must guess, it
 * guesses in the player's favour, so what it calls unreachable is so. */

#pragma once

#include "analyze/keys.h"
#include "dungeon/flood.h"

typedef struct
{
  CaveGrid *grid;   /* The floor's tiles, with the doors that stayed locked as wall. */
  CaveFlood *flood; /* Finished: ask it whether a tile was reached, not how far away it is. */
  int keys_left;    /* The most with which the player can leave the floor. */
} CaveReach;

/* `keys` is the most that the player can arrive with. */
CaveReach cave_reach_from (const CaveFloor *floor, CaveCell start, int keys,
                           CaveKeyCounter *counter);
void cave_reach_clear (CaveReach *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveReach, cave_reach_clear)
