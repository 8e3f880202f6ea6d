/* One layer sounding one note. */
#pragma once

#include "sound/oscillator.h"

typedef struct
{
  int pitch;  /* As in MIDI: 60 is middle C. */
  int length; /* In blocks. */
  float force;
  guint32 seed;
} CaveTouch;

typedef struct
{
  const CaveLayer *layer; /* NULL once it has died away. */
  int age;                /* In blocks; below 0 while it waits to begin. */
  int attack, length;
  float hertz, force;
  float envelope, gain;
  float decay, release; /* What each block leaves. */
  float band, low;      /* The filter's state. */
  CaveOscillator oscillator;
} CaveVoice;

void cave_voice_start (CaveVoice *self, const CaveLayer *layer, CaveTouch touch);

/* Writes the next block of a voice that has a layer. */
void cave_voice_run (CaveVoice *self, float *restrict out);
