/* Snapshots along a run, close enough together that any tick is soon played to from the one before
 * it. They are thinned whenever they outgrow their share of memory. */
#pragma once

#include "run/run.h"

typedef struct _CaveSeekPoints CaveSeekPoints;

CaveSeekPoints *cave_seek_points_new (gsize most_bytes);
void cave_seek_points_free (CaveSeekPoints *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveSeekPoints, cave_seek_points_free)

/* Show it the run at every tick, in order. */
void cave_seek_points_watch (CaveSeekPoints *self, const CaveRun *run);

/* The tick of the last one that is not after `tick`, which is not before the first. */
int cave_seek_points_find (const CaveSeekPoints *self, int tick);

/* Takes the run that it watched, or an empty one of the same dungeon, to that one. */
void cave_seek_points_restore (const CaveSeekPoints *self, int tick, CaveRun *run);
