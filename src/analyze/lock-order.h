/* Tries every order in which a floor's locks can be opened, by a player who picks up every key that
 * is within reach. */
#pragma once

#include "analyze/locks.h"

typedef struct
{
  gboolean is_decided; /* Otherwise there were too many orders, and nothing below is known. */
  gboolean can_leave;
  int most_left, fewest_left; /* Bounds on the keys with which the player leaves. */
  /* Each is the index of a lock, or −1: one whose key loses the exit, and one that the player who
   * leaves with the fewest keys need not have opened. */
  int ruinous, needless;
} CaveLockVerdict;

/* `keys` is how many the player arrives with. */
CaveLockVerdict cave_lock_order_solve (const CaveLockMap *map, int keys);
