/* A floor's tiles. x runs right and y down, from 0; everything outside the grid is wall. */
#pragma once

#include "base/schema.h"
#include "base/vec.h"

#define CAVE_LONGEST_SIDE 1024

typedef enum
{
  CAVE_TILE_WALL,
  CAVE_TILE_OPEN,
  CAVE_TILE_RIVER,
  CAVE_TILE_SPIKES,
  CAVE_TILE_LAVA,
  CAVE_TILE_ICE,
  CAVE_TILE_LEDGE,
  CAVE_N_TILES
} CaveTile;

/* Each tile's character in a file, in the order above. */
#define CAVE_TILE_SYMBOLS "#.~^!*-"

/* A bit for each kind of tile. */
typedef guint CaveTileSet;

#define CAVE_TILES_SOLID ((CaveTileSet) 1 << CAVE_TILE_WALL)
#define CAVE_TILES_UNWALKABLE (CAVE_TILES_SOLID | (CaveTileSet) 1 << CAVE_TILE_LAVA)

typedef struct
{
  int x, y;
} CaveCell;

typedef struct
{
  int x, y, width, height;
} CaveArea;

typedef struct
{
  int width, height;
  guint8 tiles[];
} CaveGrid;

extern const CaveCodec cave_grid_codec;

/* What to call it on screen, translated. */
const char *cave_tile_title (CaveTile tile);

CaveGrid *cave_grid_new (int width, int height, CaveTile fill);

/* Open ground with a wall round it. */
CaveGrid *cave_grid_new_room (int width, int height);

CaveGrid *cave_grid_copy (const CaveGrid *self);

/* The smallest area that holds every tile that is not wall; the whole grid if there is none. */
CaveArea cave_grid_open_area (const CaveGrid *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveGrid, g_free)

static inline CaveCell
cave_cell (int x, int y)
{
  return (CaveCell){ x, y };
}

static inline gboolean
cave_cell_equal (CaveCell a, CaveCell b)
{
  return a.x == b.x && a.y == b.y;
}

static inline CaveCell
cave_cell_at (CaveVec point)
{
  return cave_cell (cave_round_down (point.x), cave_round_down (point.y));
}

static inline CaveVec
cave_cell_centre (CaveCell cell)
{
  return cave_vec (cell.x + 0.5, cell.y + 0.5);
}

static inline gboolean
cave_grid_contains (const CaveGrid *self, CaveCell cell)
{
  return (guint) cell.x < (guint) self->width && (guint) cell.y < (guint) self->height;
}

static inline gsize
cave_grid_count (const CaveGrid *self)
{
  return (gsize) self->width * (gsize) self->height;
}

static inline int
cave_grid_index (const CaveGrid *self, CaveCell cell)
{
  return cell.y * self->width + cell.x;
}

static inline CaveTile
cave_grid_get (const CaveGrid *self, CaveCell cell)
{
  return cave_grid_contains (self, cell) ? self->tiles[cave_grid_index (self, cell)]
                                         : CAVE_TILE_WALL;
}

static inline void
cave_grid_set (CaveGrid *self, CaveCell cell, CaveTile tile)
{
  g_assert (cave_grid_contains (self, cell));

  self->tiles[cave_grid_index (self, cell)] = (guint8) tile;
}

static inline gboolean
cave_grid_is (const CaveGrid *self, CaveCell cell, CaveTileSet set)
{
  return (set >> cave_grid_get (self, cell) & 1) != 0;
}
