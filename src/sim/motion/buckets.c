#include "sim/motion/buckets.h"

CaveBuckets *
cave_buckets_new (const CaveGrid *grid, int capacity)
{
  CaveBuckets *self = g_malloc (sizeof *self + (gsize) capacity * sizeof (CaveBucketLink));
  gsize row_bytes = ((gsize) grid->width + 7) / 8, rows = (gsize) grid->height;

  self->last = cave_cell (grid->width - 1, grid->height - 1);
  self->stride = (int) row_bytes * 8;
  /* A search reads whole words of whole sets of rows, even at the end of the floor. */
  self->occupied = g_malloc0 (row_bytes * (rows + CAVE_NEARBY_ROWS) + sizeof (guint32));
  self->first = g_new (int, row_bytes * 8 * (rows + 1));
  self->list = g_new (int, (gsize) capacity);
  self->count = 0;
  self->walked = 0;
  return self;
}

void
cave_buckets_free (CaveBuckets *self)
{
  g_free (self->occupied);
  g_free (self->first);
  g_free (self->list);
  g_free (self);
}

static guint8
bit_of (int tile)
{
  return (guint8) (1 << (tile & 7));
}

/* The link that leads to the body's place in the order of an occupied tile. */
static int *
find_place (CaveBuckets *self, int body, int tile)
{
  int *place = &self->first[tile];

  for (; *place > body; self->walked++)
    place = &self->links[*place].next;

  return place;
}

static void
take_out (CaveBuckets *self, int body)
{
  CaveBucketLink link = self->links[body];

  if (link.tile < 0)
    return;

  *find_place (self, body, link.tile) = link.next;
  if (self->first[link.tile] < 0)
    self->occupied[link.tile >> 3] ^= bit_of (link.tile);
}

void
cave_buckets_move (CaveBuckets *self, int body)
{
  CaveVec position = self->links[body].position;
  int tile = cave_buckets_tile (self, cave_buckets_cell (self, position.x, position.y));
  int *place;

  take_out (self, body);

  if (!(self->occupied[tile >> 3] & bit_of (tile)))
    self->first[tile] = -1;

  self->occupied[tile >> 3] |= bit_of (tile);
  place = find_place (self, body, tile);
  self->links[body].next = *place;
  self->links[body].tile = tile;
  *place = body;
}

void
cave_buckets_set_count (CaveBuckets *self, int count)
{
  while (self->count > count)
    take_out (self, --self->count);

  while (self->count < count)
    self->links[self->count++].tile = -1;

  self->walked = 0;
}

int *
cave_buckets_list (CaveBuckets *self)
{
  int listed = 0;

  for (int byte = 0; listed < self->count; byte++)
    for (guint bits = self->occupied[byte]; bits != 0; bits &= bits - 1)
      for (int body = self->first[8 * byte + __builtin_ctz (bits)]; body >= 0;
           body = self->links[body].next)
        self->list[listed++] = body;

  return self->list;
}
