/* Where the default character can get to on a painted floor: on foot or by jumping, by dashing over
 * lava, by breaking cover, and by unlocking doors with the keys that lie on the way. Where it must
 * guess about those, it guesses in the player's favour. */

#pragma once

#include "analyze/keys.h"
#include "dungeon/flood.h"

/* A side-view floor with fewer tiles than this is searched to the end, however long that takes. */
#define CAVE_TILES_ALWAYS_DECIDED 2000

typedef struct
{
  CaveGrid *grid;        /* The floor's terrain, with the doors that stayed locked as wall. */
  CaveFlood *flood;      /* Finished: ask it whether a tile was reached, not how far away it is. */
  int keys_left;         /* The most with which the player can leave the floor. */
  gboolean is_cut_short; /* The search ran out of budget, so there may be more. */
} CaveReach;

/* From the side, when the search may stop. */
typedef enum
{
  CAVE_SEEK_NEEDS, /* Once it has every exit and key. */
  CAVE_SEEK_ALL,
} CaveSeek;

/* From the spawn, which is in no wall. `keys` is the most that the player can arrive with. */
CaveReach cave_reach_floor (const CaveFloor *floor, int keys, CaveKeyCounter *counter,
                            CaveSeek seek);
void cave_reach_clear (CaveReach *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveReach, cave_reach_clear)

/* Whether the floor is painted, and has a spawn to search from. */
gboolean cave_reach_can_start (const CaveFloor *floor);

gboolean cave_reach_has_exit (const CaveReach *self, const CaveFloor *floor);
