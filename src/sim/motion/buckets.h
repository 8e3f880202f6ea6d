/* A spatial grid: which bodies are on which tile. A bit for each tile says whether any is, so a
 * search passes over empty tiles at once, and only a body that changes tile is moved. */
#pragma once

#include <string.h>

#include "dungeon/tiles/grid.h"

/* A search reads this many rows of bits at a time, into one word. */
#define CAVE_NEARBY_ROWS 3
#define CAVE_NEARBY_COLUMNS 16

typedef struct
{
  CaveVec position;
  int next; /* The next lower body on the same tile, or −1. */
  int tile; /* Or −1. */
} CaveBucketLink;

typedef struct
{
  CaveCell last;    /* The floor's bottom right tile. */
  int stride;       /* Tiles from one row to the next: whole bytes of `occupied`. */
  guint8 *occupied; /* A bit for each tile. */
  int *first;       /* The highest body on each tile that is occupied. */
  int *list;
  int count;
  gint64 walked; /* Links followed since the count was set. */
  CaveBucketLink links[];
} CaveBuckets;

CaveBuckets *cave_buckets_new (const CaveGrid *grid, int capacity);
void cave_buckets_free (CaveBuckets *self);

/* Bodies are numbered from 0. Those from `count` on are taken out, and new ones are on no tile. */
void cave_buckets_set_count (CaveBuckets *self, int count);
/* To the tile that is nearest to its position. */
void cave_buckets_move (CaveBuckets *self, int body);

/* Whether moving them one by one has come to cost more than putting them all in afresh, in order,
 * as it does when a great heap comes apart. */
static inline gboolean
cave_buckets_are_tangled (const CaveBuckets *self)
{
  return self->walked > 8 * (gint64) self->count;
}

/* All the bodies, row by row. The caller may write over the list, which lasts until the next. */
int *cave_buckets_list (CaveBuckets *self);

/* The floor's nearest tile to a point. */
static inline CaveCell
cave_buckets_cell (const CaveBuckets *self, double x, double y)
{
  return cave_cell (MIN (MAX ((int) x, 0), self->last.x), MIN (MAX ((int) y, 0), self->last.y));
}

static inline int
cave_buckets_tile (const CaveBuckets *self, CaveCell cell)
{
  return cell.y * self->stride + cell.x;
}

static inline void
cave_buckets_put (CaveBuckets *self, int body, CaveVec position)
{
  int tile = cave_buckets_tile (self, cave_cell ((int) position.x, (int) position.y));

  self->links[body].position = position;
  if (tile != self->links[body].tile)
    cave_buckets_move (self, body);
}

typedef struct
{
  const CaveBuckets *buckets;
  int corner;      /* The first tile of the rows in `tiles`. */
  int rows_left;   /* From there. */
  guint64 columns; /* A bit for each. */
  guint64 tiles;   /* A bit for each of those rows' occupied tiles that is still to come. */
  int body;
} CaveNearby;

static inline guint64
cave_nearby_read_row (const CaveNearby *self, int row)
{
  int tile = self->corner + row * self->buckets->stride;
  guint32 bits;

  memcpy (&bits, &self->buckets->occupied[tile >> 3], sizeof bits);
  return (GUINT32_FROM_LE (bits) >> (self->corner & 7) & self->columns)
         << (row * CAVE_NEARBY_COLUMNS);
}

static inline void
cave_nearby_read_rows (CaveNearby *self)
{
  int wanted = MIN (self->rows_left, CAVE_NEARBY_ROWS) * CAVE_NEARBY_COLUMNS;

  self->tiles = (cave_nearby_read_row (self, 0) | cave_nearby_read_row (self, 1) |
                 cave_nearby_read_row (self, 2)) &
                (((guint64) 1 << wanted) - 1);
}

/* Walks the bodies that may be within `reach` of `centre`: row by row, and the highest first on
 * each tile. `reach` is under 7.5, which the largest and fastest bodies are well within. */
G_ALWAYS_INLINE static inline CaveNearby
cave_nearby (const CaveBuckets *buckets, CaveVec centre, double reach)
{
  CaveCell first = cave_buckets_cell (buckets, centre.x - reach, centre.y - reach);
  CaveCell last = cave_buckets_cell (buckets, centre.x + reach, centre.y + reach);
  CaveNearby self = { buckets, cave_buckets_tile (buckets, first), last.y - first.y + 1,
                      ((guint64) 2 << (last.x - first.x)) - 1, .body = -1 };

  g_assert (last.x - first.x < CAVE_NEARBY_COLUMNS);

  cave_nearby_read_rows (&self);
  return self;
}

/* Whether a new search round a body is sure to find that one and no other. */
static inline gboolean
cave_nearby_has_only (const CaveNearby *self, int body)
{
  const CaveBucketLink *link = &self->buckets->links[body];

  return (self->rows_left <= CAVE_NEARBY_ROWS) & ((self->tiles & (self->tiles - 1)) == 0) &
         (self->buckets->first[link->tile] == body) & (link->next < 0);
}

G_ALWAYS_INLINE static inline gboolean
cave_nearby_next (CaveNearby *self, int *body)
{
  const CaveBuckets *buckets = self->buckets;

  if (self->body < 0)
    {
      int bit;

      while (self->tiles == 0)
        {
          if (self->rows_left <= CAVE_NEARBY_ROWS)
            return FALSE;

          self->rows_left -= CAVE_NEARBY_ROWS;
          self->corner += CAVE_NEARBY_ROWS * buckets->stride;
          cave_nearby_read_rows (self);
        }

      bit = __builtin_ctzll (self->tiles);
      self->tiles &= self->tiles - 1;
      self->body = buckets->first[self->corner + bit / CAVE_NEARBY_COLUMNS * buckets->stride +
                                  bit % CAVE_NEARBY_COLUMNS];
    }

  *body = self->body;
  self->body = buckets->links[self->body].next;
  return TRUE;
}
