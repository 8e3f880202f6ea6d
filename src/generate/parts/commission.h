/* All that a generator is given. */
#pragma once

#include "dungeon/dungeon.h"

typedef struct
{
  const CaveGenerator *generator;
  const CaveFloor *source; /* That has the generator. */
  const GPtrArray *templates;
  int depth;
  /* These two are only for painting. */
  const CaveCatalogue *catalogue;
  guint64 seed;
} CaveCommission;

/* Sets the error that says why a generator's parameters cannot be met, and returns FALSE. */
#define cave_generator_refuse(error, ...)                                                          \
  (g_set_error (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE, __VA_ARGS__), FALSE)
