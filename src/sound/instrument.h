/* An instrument is a few layers that sound together. A layer is one wave with its envelopes and its
 * filter; effects are made of layers too. */
#pragma once

#include "base/schema/schema.h"

#define CAVE_MOST_LAYERS 12

typedef enum
{
  CAVE_WAVE_SINE,
  CAVE_WAVE_TRIANGLE,
  CAVE_WAVE_SAW,
  CAVE_WAVE_PULSE,
  CAVE_WAVE_NOISE,
  CAVE_WAVE_STRING,
} CaveWave;

typedef enum
{
  CAVE_FILTER_NONE,
  CAVE_FILTER_LOW,
  CAVE_FILTER_BAND,
  CAVE_FILTER_HIGH,
} CaveFilter;

/* Times are in seconds. Whatever dies away takes its time to fall by 60 dB. */
typedef struct
{
  CaveRecord record;
  CaveWave wave;
  double level, pan;
  double width;      /* Of a pulse, or where a string is plucked. */
  double at, length; /* A length of 0 is the note's. */
  double attack, decay, sustain;
  double release; /* With 0, it goes on at the pace of its decay. */

  double hertz;           /* With 0, it follows the note. */
  double transpose;       /* This and the next three are in semitones. */
  double bend, bend_time; /* It starts this far off, and settles. */
  double slide;           /* In each second. */
  double vibrato, vibrato_rate, vibrato_onset;
  double tremolo, tremolo_rate;
  double fm, fm_ratio, fm_time; /* Of a sine. With a time of 0, the depth stays. */

  CaveFilter filter;
  double cutoff, resonance;
  double sweep, sweep_time; /* The cutoff starts this many octaves off, and settles. */
  double drive;
} CaveLayer;

typedef struct
{
  CaveRecord record;
  const char *name;
  GPtrArray *layers;
} CaveInstrument;

extern const CaveSchema cave_layer_schema;
extern const CaveSchema cave_instrument_schema;
