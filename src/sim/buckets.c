#include "sim/buckets.h"

CaveBuckets *
cave_buckets_new (int capacity)
{
  CaveBuckets *self = g_malloc (sizeof *self + (gsize) capacity * sizeof (CaveBucketLink));

  for (guint i = 0; i < G_N_ELEMENTS (self->first); i++)
    self->first[i] = -1;
  self->count = 0;
  return self;
}

void
cave_buckets_clear (CaveBuckets *self)
{
  for (int i = 0; i < self->count; i++)
    self->first[self->links[i].bucket] = -1;
  self->count = 0;
}
