/* Plays a score: its intro once, then its loop for ever. Notes and echoes ring on across the seam,
 * so there is none to hear. It never allocates. */
#pragma once

#include "sound/echo.h"
#include "sound/reverb.h"
#include "sound/score.h"

/* With more at once, the quietest gives way. */
#define CAVE_MOST_VOICES 64

typedef struct
{
  CaveStereo gain;
  float echo, reverb;
} CaveRouting;

typedef struct
{
  const CaveScore *score;
  int now; /* The block of the score that comes next. */
  guint next_note, first_in_loop;
  CaveRouting routings[CAVE_MOST_VOICES];
  CaveVoice voices[CAVE_MOST_VOICES];
  CaveEcho echo;
  CaveReverb reverb;
} CaveSequencer;

/* The score is borrowed. */
void cave_sequencer_start (CaveSequencer *self, const CaveScore *score);

/* Adds a block to `out`. */
void cave_sequencer_run (CaveSequencer *self, CaveStereo *restrict out);
