/* How a floor looks: its theme and its darkness. No rule reads either. */
#pragma once

#include "base/schema/schema.h"

typedef enum
{
  CAVE_THEME_CAVE,
  CAVE_THEME_CELLAR,
  CAVE_THEME_MINE,
  CAVE_THEME_DESERT,
  CAVE_THEME_ABYSS,
  CAVE_THEME_GROTTO,
  CAVE_THEME_GLACIER,
  CAVE_THEME_HIVE,
  CAVE_THEME_FURNACE,
  CAVE_N_THEMES
} CaveTheme;

/* As files spell them, and untranslated. */
extern const char *const cave_theme_names[], *const cave_theme_labels[];

#define CAVE_DARKNESS_FIELD(Struct)                                                                \
  CAVE_FIELD (Struct, darkness, "darkness", NUMBER), .max = 1, .flags = CAVE_FIELD_SHARE,          \
                                                     .since = 2, .label = N_ ("Darkness (%)")
