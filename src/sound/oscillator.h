/* The raw waves: band-limited where they have edges, and all without an offset. */
#pragma once

#include "sound/block.h"
#include "sound/instrument.h"

/* A power of two. It sets the lowest note of a string, about 23 Hz. */
#define CAVE_STRING_LENGTH 2048

typedef struct
{
  CaveWave wave;
  float width, fm_ratio;
  float phase, fm_phase; /* In turns. */
  guint32 noise;
  guint place; /* In the string. */
  float string[CAVE_STRING_LENGTH];
} CaveOscillator;

/* The same seed gives the same sound. */
void cave_oscillator_start (CaveOscillator *self, const CaveLayer *layer, float hertz,
                            guint32 seed);

/* Writes a block. `fm` is in radians. */
void cave_oscillator_run (CaveOscillator *self, float hertz, float fm, float *restrict out);
