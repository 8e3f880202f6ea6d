/* Snapshots along a run, close enough together that any tick is soon played to from the one before
 * it. They are thinned whenever they outgrow their share of memory. */
#pragma once

#include "run/run.h"

typedef struct _CaveMoments CaveMoments;

CaveMoments *cave_moments_new (gsize most_bytes);
void cave_moments_free (CaveMoments *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveMoments, cave_moments_free)

/* Show it the run at every tick, in order. */
void cave_moments_watch (CaveMoments *self, const CaveRun *run);

/* The tick of the last one that is not after `tick`, which is not before the first. */
int cave_moments_find (const CaveMoments *self, int tick);

/* Takes the run that it watched, or an empty one of the same dungeon, to that one. */
void cave_moments_restore (const CaveMoments *self, int tick, CaveRun *run);
