/* What a jump starts from and ends on: a level stretch that can be walked along, or one toy. */
#pragma once

#include "sim/motion/platforming.h"

typedef struct
{
  CaveArea tiles;         /* One row: those that a player is in while standing there. */
  const CaveObject *toy;  /* In place of those; or NULL. */
  gboolean is_in_the_air; /* It is one tile, which need only be touched. */
} CaveFooting;

static inline gboolean
cave_footing_exists (const CaveFooting *self)
{
  return self->toy != NULL || !cave_area_is_empty (self->tiles);
}

static inline gboolean
cave_footing_equal (const CaveFooting *a, const CaveFooting *b)
{
  return a->toy == b->toy && cave_area_equal (a->tiles, b->tiles);
}

/* In steps, between their nearest tiles. */
static inline int
cave_measure_gap (CaveArea a, CaveArea b)
{
  CaveCell from = cave_area_clamp (a, cave_area_corner (b)), to = cave_area_clamp (b, from);

  return abs (to.x - from.x) + abs (to.y - from.y);
}

/* Each gives one that does not exist if there is none. Spikes are no footing. */
CaveFooting cave_footing_at (const CavePhysics *physics, CaveCell cell);
CaveFooting cave_footing_under (const CavePhysics *physics, const CaveBody *body);

/* Whether the body stands on it. */
gboolean cave_footing_holds (const CaveFooting *self, const CavePhysics *physics,
                             const CaveBody *body);

/* Where a player's middle is at its two ends, so many ticks ahead. */
void cave_footing_find_ends (const CaveFooting *self, const CavePhysics *physics, int ahead,
                             CaveVec *left, CaveVec *right);

/* The tiles that it is nearest to then. */
CaveArea cave_footing_find_tiles (const CaveFooting *self, const CavePhysics *physics, int ahead);
/* The ticks after which it is back where it is; 0 if it stays there. */
int cave_footing_count_lap (const CaveFooting *self, const CavePhysics *physics);

/* The next spring that stands on it after `last`, or the first; or NULL. */
const CaveToy *cave_footing_next_spring (const CaveFooting *self, const CavePhysics *physics,
                                         const CaveToy *last);

/* Adds each that has a tile in the area, or comes there, to a GArray of CaveFooting. */
void cave_list_footings (const CavePhysics *physics, CaveArea area, GArray *footings);
