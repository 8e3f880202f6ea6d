/* Recorded sound, and what the tests measure on it. A tape is a GArray of CaveFrame. */
#pragma once

#include "sound/mixer.h"

GArray *tape_new (void);

/* Adds to the tape. */
void tape_record (GArray *tape, CaveMixer *mixer, double seconds);

static inline const CaveFrame *
tape_at (const GArray *tape, double seconds)
{
  return &g_array_index (tape, CaveFrame, lround (seconds * CAVE_SAMPLE_RATE));
}

/* Each measures `seconds` from a frame. The level is each side's root mean square. */
CaveFrame tape_level (const CaveFrame *frames, double seconds);
double tape_peak (const CaveFrame *frames, double seconds);
/* Of the difference between two stretches, as a share of the second one's level. */
double tape_mismatch (const CaveFrame *frames, const CaveFrame *model, double seconds);
/* The frequency, within a semitone of a guess, that is strongest on the left. */
double tape_pitch (const CaveFrame *frames, double seconds, double guess);

CaveScore *tape_score (const char *text, GError **error);
