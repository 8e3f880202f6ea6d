/* The landscape, kept as painted chunks. A chunk remembers which tiles it was painted from, so an
 * edit or a new floor repaints just what differs, and nobody has to say that anything changed. */
#pragma once

#include "dungeon/floor.h"
#include "render/blit.h"
#include "render/camera.h"

typedef struct _CaveTerrain CaveTerrain;

CaveTerrain *cave_terrain_new (void);
void cave_terrain_free (CaveTerrain *self);

/* Before each picture. The floor must stay as it is until that is drawn. */
void cave_terrain_begin (CaveTerrain *self, const CaveFloor *floor, const CaveCamera *camera);

/* Covers that part of the picture, but for a side-view floor's air. */
void cave_terrain_draw (CaveTerrain *self, CaveImage strip, const CaveCamera *camera);

/* Has another thread paint what this camera would need, with a margin in tiles, and returns whether
 * that is all there. It works from a copy of the floor, so it must be told when another comes. */
gboolean cave_terrain_order (CaveTerrain *self, const CaveCamera *camera, int margin);
void cave_terrain_change_floor (CaveTerrain *self);

/* How many chunks have been painted so far, for tests and benchmarks. */
guint cave_terrain_count_painted (const CaveTerrain *self);
