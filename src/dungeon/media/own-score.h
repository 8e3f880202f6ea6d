/* A dungeon's own music, as text in the notation of docs/sound.md. */
#pragma once

#include "base/schema/schema.h"

#define CAVE_MOST_SCORES 32
#define CAVE_LONGEST_OWN_SCORE 32768

typedef struct
{
  CaveRecord record;
  const char *name;
  char *spelling;
  char *text;
} CaveOwnScore;

extern const CaveSchema cave_own_score_schema;
