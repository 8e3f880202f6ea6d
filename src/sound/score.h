/* A piece of music, read from the text that docs/sound.md describes into one list of notes. */
#pragma once

#include "sound/part.h"
#include "sound/voice.h"

#define CAVE_LARGEST_SCORE ((gsize) 1 << 20)

typedef struct
{
  int start; /* In blocks. */
  int part;
  CaveTouch touch;
} CaveNote;

typedef struct
{
  CavePart parts[CAVE_MOST_PARTS];
  int n_parts;
  GArray *notes;       /* In order of time. */
  int loop_start, end; /* In blocks. The intro is what comes before the first. */
  double echo, reverb; /* In seconds. */
} CaveScore;

/* The text may be anyone's: what it takes to read and to play is bounded. `instruments` is a map
 * that must outlive the score. An error gives the line, and so does `line` unless it is NULL; that
 * is 0 if no one line is at fault. */
CaveScore *cave_score_parse (GBytes *text, const GPtrArray *instruments, int *line, GError **error);

/* A score never changes, so any thread may hold one. */
CaveScore *cave_score_ref (const CaveScore *self);
void cave_score_unref (CaveScore *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveScore, cave_score_unref)
