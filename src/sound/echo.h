/* Repeats that cross from side to side, each duller than the last. */
#pragma once

#include "sound/block.h"

/* In frames; a power of two. */
#define CAVE_LONGEST_ECHO 65536

typedef struct
{
  guint place, delay;
  float dulled;
  CaveStereo line[CAVE_LONGEST_ECHO];
} CaveEcho;

/* Silences it, and sets the time between repeats. */
void cave_echo_reset (CaveEcho *self, double seconds);

/* Adds to a block of `out`. */
void cave_echo_run (CaveEcho *self, const float *restrict in, CaveStereo *restrict out);
