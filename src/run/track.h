/* A thinned path of each player through a run. It needs no rules, so it outlives them. */
#pragma once

#include "base/schema/schema.h"
#include "base/vec.h"

/* A recording stops growing after this much play. */
#define CAVE_MOST_HOURS_RECORDED 12

typedef struct _CaveTrack CaveTrack;

typedef struct
{
  int floor;
  CaveVec position;
  CaveVec velocity; /* In tiles a second. */
  int rerolls;      /* Which layout of that floor, as a run counts them. */
} CavePose;

CaveTrack *cave_track_copy (const CaveTrack *self);
void cave_track_free (CaveTrack *self);

/* Its first and its last tick. */
CaveSpan cave_track_span (const CaveTrack *self);

/* Where the player of that index was at a tick of the run, which may have a fraction. FALSE outside
 * the track, or if there was no such player. */
gboolean cave_track_locate (const CaveTrack *self, int player, double tick, CavePose *pose);
/* The same for the floor alone, which is that of every player. */
gboolean cave_track_find_floor (const CaveTrack *self, int tick, int *floor, int *rerolls);

/* A stay lasts from coming to a floor until leaving it, and is known by the run's `floor` and
 * `jumps`. This gives the first and the last tick of the one that is nearest to a tick. */
CaveSpan cave_track_find_stay (const CaveTrack *self, int tick);
gboolean cave_track_has_other_stay (const CaveTrack *self, int floor, int jumps);
/* How often floors were laid out anew in all stays but that one; with floor 0, in all. */
int cave_track_count_other_rerolls (const CaveTrack *self, int floor, int jumps);

/* The run's tick at which it first came to that floor; −1 if it never did. */
int cave_track_arrival (const CaveTrack *self, int floor);
int cave_track_deepest_floor (const CaveTrack *self);
