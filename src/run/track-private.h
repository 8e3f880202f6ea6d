/* How a track is laid and stored. */
#pragma once

#include "run/track.h"
#include "sim/world.h"

/* In ticks. */
#define CAVE_LONGEST_RECORDING (CAVE_MOST_HOURS_RECORDED * 3600 * CAVE_TICK_RATE)
#define CAVE_LATEST_TICK (CAVE_MOST_OF_ANYTHING + CAVE_LONGEST_RECORDING)

/* It must be made to follow a world before any other use. */
CaveTrack *cave_track_new (void);

/* Makes it end where the world's players are, and drops what it had of later ticks. */
void cave_track_follow (CaveTrack *self, int tick, int floor, int jumps, int rerolls,
                        const CaveWorld *world);

/* Brings a copy up to date with the track that it was made of. */
void cave_track_catch_up (CaveTrack *self, const CaveTrack *original);

void cave_track_write (CaveWriter *writer, const char *key, const CaveTrack *self);
CaveTrack *cave_track_read (CaveReader *reader, JsonObject *parent, const char *key);
