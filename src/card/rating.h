/* How hard the average bot finds a dungeon, in a word. The seeds are fixed, so whoever opens a card
 * gets the rating that its author did. */
#pragma once

#include "dungeon/dungeon.h"

#define CAVE_STRONGEST_RATING 5

typedef struct
{
  int plays; /* 0 if it is not rated. */
  int wins;
  int strength; /* From 1; or 0 if the plays say nothing of that. */
} CaveRating;

/* It takes seconds. A dungeon that cannot be played, or that would take the bot much longer, is not
 * rated; nor is any once the work is abandoned. */
CaveRating cave_rate_dungeon (const CaveDungeon *dungeon);

/* Both are translated. */
const char *cave_rating_title (const CaveRating *self);
char *cave_rating_describe (const CaveRating *self);
