/* A sound effect: its source, which is layers and runs of notes, and the clip rendered from that.
 */
#pragma once

#include "sound/instrument.h"
#include "sound/packed-wave.h"

/* Notes one after another on an instrument. */
typedef struct
{
  CaveRecord record;
  const char *instrument;
  char *notes; /* Names with spaces between them; + joins a chord, and r is a rest. */
  double at, every, level;
  double last; /* How long the last is held. */
} CaveTune;

typedef struct
{
  CaveRecord record;
  const char *name;
  double loudness; /* Of its loudest tenth of a second, in decibels. Rendering scales it to this. */
  double vary;     /* The semitones by which its pitch may stray, either way. */
  double climb;    /* The semitones that it rises by with each quick repeat. */
  double gap;      /* It does not start again for this many seconds. */
  int voices;      /* With more of it at once, the oldest gives way. */
  gboolean minor;  /* Such effects share a few voices, and are quieter the more of them sound. */
  double reverb;
  double duck; /* The share of its volume that the music gives up meanwhile. */
  GPtrArray *layers, *tunes;
} CaveEffectSource;

typedef struct
{
  const CaveEffectSource *source;
  int index; /* Among the bank's. */
  int length;
  float step; /* What 1 in a sample stands for. */
  CavePackedWave *wave;
} CaveClip;

extern const CaveSchema cave_effect_source_schema;

/* It is never freed. NULL if a tune names what is not an instrument or not a note. */
CaveClip *cave_clip_render (const CaveEffectSource *source, const GPtrArray *instruments,
                            GError **error);
