/* The outline of a set of tiles, with rounded corners and a wobble that depends on the place alone,
 * so that pieces traced apart join up. What is built has no wobble, and tight corners. */
#pragma once

#include <cairo.h>

#include "base/hash.h"
#include "dungeon/tiles/grid.h"

#define CAVE_POOL_FOLDER "cave" /* Water, lava and ice are the same everywhere. */
#define CAVE_OUTLINE (3.4 / 64) /* In tiles. */

/* Adds closed loops round the tiles of `set` inside `window` to the path, at `tile` pixels a tile.
 * They are true to within a tile of the window's edge. Returns FALSE if there are none. */
gboolean cave_contour_trace (cairo_t *cr, const CaveGrid *grid, CaveTileSet set, CaveArea window,
                             int tile, gboolean is_built);

/* Whether it would find any. */
gboolean cave_contour_is_near (const CaveGrid *grid, CaveTileSet set, CaveArea window);

/* Random bits that belong to a place. Each `purpose` has its own. */
static inline guint64
cave_noise (CaveCell cell, guint purpose)
{
  return cave_hash_add (purpose, (guint64) (guint32) cell.x << 32 | (guint32) cell.y);
}

/* An offset of up to `most` each way, from those bits' upper half. */
static inline CaveVec
cave_noise_offset (guint64 noise, double most)
{
  return cave_vec (((double) (noise >> 32 & 0xff) / 127.5 - 1) * most,
                   ((double) (noise >> 40 & 0xff) / 127.5 - 1) * most);
}
