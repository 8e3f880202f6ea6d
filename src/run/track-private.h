/* How a track is laid and stored. */
#pragma once

#include "run/run.h"

/* In ticks. */
#define CAVE_LONGEST_RECORDING (CAVE_MOST_HOURS_RECORDED * 3600 * CAVE_TICK_RATE)
#define CAVE_LATEST_TICK (CAVE_MOST_OF_ANYTHING + CAVE_LONGEST_RECORDING)

/* It starts where the player is. */
CaveTrack *cave_track_new (const CaveRun *run);

/* Makes it end where the player is, and drops what it had of later ticks. */
void cave_track_follow (CaveTrack *self, const CaveRun *run);

/* Brings a copy up to date with the track that it was made of. */
void cave_track_catch_up (CaveTrack *self, const CaveTrack *original);

int cave_track_deepest_floor (const CaveTrack *self);

void cave_track_write (CaveWriter *writer, const char *key, const CaveTrack *self);
CaveTrack *cave_track_read (CaveReader *reader, JsonObject *parent, const char *key);
