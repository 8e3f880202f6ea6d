/* Draws a number from one of a generator's ranges. */
#pragma once

#include "base/random.h"
#include "base/schema/schema.h"

/* From low to high, both included. */
static inline int
cave_pick_in_span (CaveRandom *random, CaveSpan span)
{
  return cave_random_between (random, span.low, span.high);
}
