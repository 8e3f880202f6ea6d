/* What a player can set out to do within one run, and what doing it opens. */
#pragma once

#include "run/records.h"

/* What a feat counts, if that is no CaveFigure. The records have these. */
enum
{
  CAVE_MEASURE_FLOOR = CAVE_N_FIGURES,
  CAVE_MEASURE_WIN,
  CAVE_MEASURE_RIPENESS, /* Of a win. */
  CAVE_MEASURE_DAILY_WIN,
};

typedef struct
{
  const char *name;
  const char *title, *description; /* Untranslated. */
  const char *dungeon;             /* Its title, as a result has it; NULL for any. */
  int measure, goal;
  const CaveSchema *opens_sort; /* That of a character, a starting weapon or an item; or NULL. */
  const char *opens;
  int seconds; /* Within which the run must end; or 0. */
} CaveFeat;

/* It ends with a row that has no name. */
extern const CaveFeat cave_feats[];

#define CAVE_FOREACH_FEAT(feat)                                                                    \
  for (const CaveFeat *(feat) = cave_feats; (feat)->name != NULL; (feat)++)

/* How far a run came, up to the goal. `tally` is NULL if only its result is known. */
int cave_feat_measure (const CaveFeat *self, const CaveResult *result, const CaveTally *tally);

/* The built-in definition, or NULL. */
gconstpointer cave_feat_reward (const CaveFeat *self);
/* The feat that opens it; NULL if it is open from the start. */
const CaveFeat *cave_feat_opening (const CaveSchema *sort, const char *name);
