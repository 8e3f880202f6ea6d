/* A dungeon's own theme: a built-in one in other colours and another light. */
#pragma once

#include "dungeon/tiles/theme-names.h"

#define CAVE_MOST_THEMES 64

/* A colour that is left to its base is negative. */
typedef struct
{
  CaveRecord record;
  const char *name;
  char *spelling;
  CaveTheme based_on;
  int ground, rock, glow, light;
} CaveOwnTheme;

extern const CaveSchema cave_own_theme_schema;
