/* Plays clips, each a little higher or lower than the last time, and keeps a crowd of them in
 * check. It never allocates. */
#pragma once

#include "base/random.h"
#include "sound/bank.h"
#include "sound/reverb.h"

/* Further sounds are dropped. */
#define CAVE_MOST_SOUNDS 64

/* A clip to be played. */
typedef struct
{
  const CaveClip *clip;
  float gain, pan;
} CaveCue;

typedef struct
{
  const CaveClip *clip; /* NULL if it is over. */
  CaveWaveReader reader;
  double place, pace;
  CaveStereo gain;
  float reverb;
  float fade; /* Below 1, it is giving way. */
} CaveSound;

typedef struct
{
  const CaveMix *mix;
  CaveRandom random;
  double now;
  double started[CAVE_MOST_CLIPS]; /* When each clip last did. */
  int streaks[CAVE_MOST_CLIPS];
  CaveSound sounds[CAVE_MOST_SOUNDS];
  CaveReverb reverb;
} CaveSampler;

void cave_sampler_reset (CaveSampler *self, const CaveMix *mix, guint64 seed);
void cave_sampler_play (CaveSampler *self, CaveCue cue);

/* Adds a block to `out`. Returns the share of its volume that the music should give up. */
float cave_sampler_run (CaveSampler *self, CaveStereo *restrict out);
