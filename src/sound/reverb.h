/* The cave's own sound: a network of eight delays that feed one another. */
#pragma once

#include "sound/block.h"

#define CAVE_REVERB_LINES 8
#define CAVE_REVERB_DIFFUSERS 4

/* The lengths are powers of two, so that one counter serves every ring. */
typedef struct
{
  guint place;
  float rumble;
  float feedback[CAVE_REVERB_LINES], dulled[CAVE_REVERB_LINES];
  float diffusers[1024][CAVE_REVERB_DIFFUSERS];
  float lines[4096][CAVE_REVERB_LINES];
} CaveReverb;

/* Silences it. From then on, a sound takes `seconds` to fall by 60 dB. */
void cave_reverb_reset (CaveReverb *self, double seconds);

/* Adds to a block of `out`. */
void cave_reverb_run (CaveReverb *self, const float *restrict in, CaveStereo *restrict out);
