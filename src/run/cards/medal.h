/* What a race against a card's proof earns. */
#pragma once

#include <glib.h>

/* From the best. These are also the frames of data/art/hud/medal.svg. */
typedef enum
{
  CAVE_MEDAL_GOLD,
  CAVE_MEDAL_SILVER,
  CAVE_MEDAL_BRONZE,
  CAVE_MEDAL_NONE,
} CaveMedal;

/* The most ticks that a win may take to earn it. */
int cave_medal_limit (CaveMedal medal, int author_ticks);
CaveMedal cave_medal_for (int ticks, int author_ticks);

/* Translated. */
const char *cave_medal_title (CaveMedal medal);
