/* A floor's locks as a puzzle: what each locked gate or chest lets the player get at. From the side
 * it takes any opening for a way through, so it never finds less than can really be done. */
#pragma once

#include "analyze/reach/reach.h"

#define CAVE_MOST_LOCKS 63

/* A bit for each lock, and one that is always set, for the spawn. */
typedef guint64 CaveLockSet;

#define CAVE_FROM_THE_SPAWN ((CaveLockSet) 1 << CAVE_MOST_LOCKS)

typedef struct
{
  CaveCell cell;
  gboolean is_chest;
  CaveLockSet ways; /* Opening any one of these leads to it. */
} CaveLock;

typedef struct
{
  CaveLockSet ways;
  int keys;
} CaveKeyStore;

typedef struct
{
  CaveLock locks[CAVE_MOST_LOCKS];
  int n_locks;
  GArray *stores; /* Of CaveKeyStore. */
  CaveLockSet ways_out;
} CaveLockMap;

/* Of what `reach` holds. FALSE if that is more locks than a map has room for. */
gboolean cave_lock_map_init (CaveLockMap *self, const CaveFloor *floor, const CaveReach *reach,
                             CaveYields *yields);
void cave_lock_map_clear (CaveLockMap *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveLockMap, cave_lock_map_clear)
