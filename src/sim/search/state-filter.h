/* Merges the moments of a side-view search that are nearly alike. It passes one only if no moment
 * in the same small square, with at least the same means, promised as much to the left, to the
 * right and upwards. */
#pragma once

#include "sim/search/prospects.h"

typedef struct
{
  int squares;      /* Along a tile's side. */
  double tolerance; /* In tiles: a gain that is smaller is none. */
  /* Whether a moment that rises fast is kept apart from a slow one. Under lava, more is not better.
   */
  gboolean sorts_by_speed;
} CaveMesh;

typedef struct _CaveStateFilter CaveStateFilter;

/* It borrows `platforming`. */
CaveStateFilter *cave_state_filter_new (const CavePlatforming *platforming, CaveMesh mesh);
void cave_state_filter_free (CaveStateFilter *self);

/* Remembers the moment if it passes. The player is inside the terrain. One that only `carries_on` a
 * flight passes with any gain at all, or the tolerance would be lost anew in every square. */
gboolean cave_state_filter_pass (CaveStateFilter *self, const CaveBody *player,
                                 gboolean carries_on);

gboolean cave_state_filter_would_pass (CaveStateFilter *self, const CaveBody *player);
