/* Sound is made a short block at a time. Notes start, and settings move, only between blocks. */
#pragma once

#include <glib.h>
#include <math.h>

#define CAVE_SAMPLE_RATE 48000
#define CAVE_BLOCK 32
#define CAVE_BLOCK_SECONDS ((double) CAVE_BLOCK / CAVE_SAMPLE_RATE)

/* Added to what feeds back on itself, so that it never dies down to the slow, denormal numbers. */
#define CAVE_HUM 1e-18f

typedef struct
{
  float left, right;
} CaveStereo;

static inline int
cave_blocks (double seconds)
{
  return (int) lround (seconds / CAVE_BLOCK_SECONDS);
}

static inline float
cave_decibels_to_gain (double decibels)
{
  return (float) pow (10, decibels / 20);
}

static inline float
cave_semitones_to_ratio (double semitones)
{
  return exp2f ((float) semitones / 12);
}

/* Each side's gain, for a place from −1 on the left to 1 on the right. The power is constant. */
static inline CaveStereo
cave_pan (double place, float gain)
{
  float angle = (float) ((CLAMP (place, -1, 1) + 1) * G_PI_4);

  return (CaveStereo){ gain * cosf (angle), gain * sinf (angle) };
}

/* The value at one frame of a block that moves evenly from one value to another. */
static inline float
cave_ramp (float from, float to, int frame)
{
  return from + (to - from) * ((float) (frame + 1) / CAVE_BLOCK);
}
