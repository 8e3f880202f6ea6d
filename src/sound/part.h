/* One line of a score: an instrument, and its place in the mix. */
#pragma once

#include "sound/instrument.h"

#define CAVE_MOST_PARTS 16

typedef enum
{
  CAVE_PART_MELODY,
  CAVE_PART_HARMONY,
  CAVE_PART_BASS,
  CAVE_PART_PERCUSSION,
} CavePartRole;

typedef struct
{
  CavePartRole role;
  const CaveInstrument *instrument;
  double level; /* In decibels. */
  double pan, echo, reverb;
  double hold; /* The share of its written length that a note is held for. */
  int lowest;  /* Where its chords are built from; or the pitch of a drum. */
} CavePart;
