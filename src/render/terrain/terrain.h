/* The terrain, kept as painted chunks. A chunk remembers which tiles it was painted from, so an
 * edit or a new floor repaints just what differs, and nobody has to say that anything changed. */
#pragma once

#include "render/art/theme.h"
#include "render/pixels/blit.h"
#include "render/pixels/camera.h"
#include "sim/world.h"

typedef struct _CaveTerrain CaveTerrain;

CaveTerrain *cave_terrain_new (void);
void cave_terrain_free (CaveTerrain *self);

/* Before each picture. `world` is NULL before play. */
void cave_terrain_begin (CaveTerrain *self, const CaveFloor *floor, const CaveCatalogue *catalogue,
                         const CaveThemeArt *art, const CaveWorld *world, const CaveCamera *camera);

/* Before play: whether that picture's terrain differs from the last one's in nothing but tiles.
 * `edited` then holds those, and may be empty. */
gboolean cave_terrain_find_edit (const CaveTerrain *self, CaveArea *edited);

/* The tiles of that picture: the floor's, with its pits. */
const CaveGrid *cave_terrain_get_tiles (const CaveTerrain *self);

/* Settles what the camera will show, and returns whether all of it was there by the deadline. A
 * chunk that is not shows as a plain map or, if the world has just changed it, as it was. */
gboolean cave_terrain_await (CaveTerrain *self, const CaveCamera *camera, gint64 deadline);

/* After that, from any thread: covers that part of the picture, but for a side-view floor's air. */
void cave_terrain_draw (const CaveTerrain *self, CaveImage strip, const CaveCamera *camera);

/* Has another thread paint what this camera would need, with a margin in tiles, and returns whether
 * that is all there. */
gboolean cave_terrain_order (CaveTerrain *self, const CaveCamera *camera, int margin);

/* How many chunks have been painted so far, for tests and benchmarks. */
guint cave_terrain_count_painted (const CaveTerrain *self);
