/* Recorded sound, and what the tests measure on it. A tape is a GArray of CaveStereo. */
#pragma once

#include "sound/mixer.h"

GArray *tape_new (void);

/* Adds to the tape. */
void tape_record (GArray *tape, CaveMixer *mixer, double seconds);

static inline const CaveStereo *
tape_at (const GArray *tape, double seconds)
{
  return &g_array_index (tape, CaveStereo, lround (seconds * CAVE_SAMPLE_RATE));
}

/* Each measures `seconds` from a frame. The level is each side's root mean square. */
CaveStereo tape_level (const CaveStereo *frames, double seconds);
double tape_peak (const CaveStereo *frames, double seconds);
/* Of the difference between two stretches, as a share of the second one's level. */
double tape_mismatch (const CaveStereo *frames, const CaveStereo *model, double seconds);
/* The frequency, within a semitone of a guess, that is strongest on the left. */
double tape_pitch (const CaveStereo *frames, double seconds, double guess);

CaveScore *tape_score (const char *text, GError **error);
