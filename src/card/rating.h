/* How hard the average bot finds a dungeon, in a word. The seeds are fixed, so a rating differs
 * only where a slow machine has time for fewer plays. */
#pragma once

#include "dungeon/dungeon.h"

#define CAVE_STRONGEST_RATING 5

typedef struct
{
  int plays; /* 0 if it is not rated. */
  int wins;
  int strength; /* From 1; or 0 if the plays say nothing of that. */
} CaveRating;

/* It takes seconds. A dungeon is not rated if it cannot be played, if even a few plays would take
 * much longer, or if the work is abandoned. */
CaveRating cave_rate_dungeon (const CaveDungeon *dungeon);

/* Both are translated. */
const char *cave_rating_title (const CaveRating *self);
char *cave_rating_describe (const CaveRating *self);
