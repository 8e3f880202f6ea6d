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

/* Each gives one that does not exist if there is none. Spikes are no footing. */
CaveFooting cave_footing_at (const CavePhysics *physics, CaveCell cell);
CaveFooting cave_footing_under (const CavePhysics *physics, const CaveBody *body);

/* Whether the body stands on it. */
gboolean cave_footing_holds (const CaveFooting *self, const CavePhysics *physics,
                             const CaveBody *body);

/* Where a player's middle is at its two ends, so many ticks ahead. */
void cave_footing_find_ends (const CaveFooting *self, const CavePhysics *physics, int ahead,
                             CaveVec *left, CaveVec *right);

/* Adds each stretch that has a tile in the area to a GArray of CaveFooting. */
void cave_list_footings (const CavePhysics *physics, CaveArea area, GArray *footings);
