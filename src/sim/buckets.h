/* A spatial grid: which bodies are on which tile. It wraps round every 128 tiles, so its size and
 * the cost of refilling it do not grow with the floor; callers test real distances anyway. */
#pragma once

#include "dungeon/grid.h"

#define CAVE_BUCKETS_SIDE 128

typedef struct
{
  int next; /* In the same bucket, or −1. */
  int bucket;
} CaveBucketLink;

typedef struct
{
  int first[CAVE_BUCKETS_SIDE * CAVE_BUCKETS_SIDE];
  int count;
  CaveBucketLink links[];
} CaveBuckets;

/* Free it with g_free (). */
CaveBuckets *cave_buckets_new (int capacity);
void cave_buckets_clear (CaveBuckets *self);

static inline int
cave_bucket_of (CaveCell cell)
{
  return (cell.y & (CAVE_BUCKETS_SIDE - 1)) * CAVE_BUCKETS_SIDE +
         (cell.x & (CAVE_BUCKETS_SIDE - 1));
}

/* Bodies are numbered from 0 in the order in which they are added. */
static inline void
cave_buckets_add (CaveBuckets *self, CaveVec position)
{
  int bucket = cave_bucket_of (cave_cell_at (position));

  self->links[self->count] = (CaveBucketLink){ self->first[bucket], bucket };
  self->first[bucket] = self->count++;
}

typedef struct
{
  const CaveBuckets *buckets;
  CaveCell first, last, cell;
  int body;
} CaveNearby;

/* Walks the bodies that may be within `reach` of `centre`. */
static inline CaveNearby
cave_nearby (const CaveBuckets *buckets, CaveVec centre, double reach)
{
  CaveCell first = cave_cell_at (cave_vec (centre.x - reach, centre.y - reach));
  CaveCell last = cave_cell_at (cave_vec (centre.x + reach, centre.y + reach));

  return (CaveNearby){ buckets, first, last, first, buckets->first[cave_bucket_of (first)] };
}

static inline gboolean
cave_nearby_next (CaveNearby *self, int *body)
{
  while (self->body < 0)
    {
      if (++self->cell.x > self->last.x)
        self->cell = cave_cell (self->first.x, self->cell.y + 1);
      if (self->cell.y > self->last.y)
        return FALSE;

      self->body = self->buckets->first[cave_bucket_of (self->cell)];
    }

  *body = self->body;
  self->body = self->buckets->links[self->body].next;
  return TRUE;
}
