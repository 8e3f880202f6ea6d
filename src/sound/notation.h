/* The names of notes and chords. Pitches are numbered as in MIDI: c4, middle C, is 60. */
#pragma once

#include <glib.h>

#define CAVE_OCTAVE 12

typedef struct
{
  int root;         /* In semitones above C. */
  int intervals[4]; /* Of its root, third, fifth and seventh. */
  int size;         /* How many of those it sounds when it is played whole. */
} CaveChord;

/* As in c4, f#3 and bb5. */
gboolean cave_parse_pitch (const char *text, int *pitch);

/* As in C, F#m and Bbmaj7. */
gboolean cave_parse_chord (const char *text, CaveChord *chord);

/* The first pitch from `lowest` up that is this many semitones above a C. */
static inline int
cave_pitch_from (int lowest, int semitones)
{
  return lowest + ((semitones - lowest) % CAVE_OCTAVE + CAVE_OCTAVE) % CAVE_OCTAVE;
}

/* What lies between runs of white space. Transfer full. */
char **cave_split_words (const char *text);
