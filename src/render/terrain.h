/* The landscape, kept as painted chunks. A chunk remembers which tiles it was painted from, so an
 * edit or a new floor repaints just what differs, and nobody has to say that anything changed. */
#pragma once

#include "dungeon/floor.h"
#include "render/camera.h"
#include "render/sprites.h"

typedef struct _CaveTerrain CaveTerrain;

CaveTerrain *cave_terrain_new (void);
void cave_terrain_free (CaveTerrain *self);

/* Covers the whole picture, but for a side-view floor's air. */
void cave_terrain_draw (CaveTerrain *self, cairo_t *cr, CaveSprites *sprites,
                        const CaveFloor *floor, const CaveCamera *camera);
/* Paints one more of the chunks that this camera would need. TRUE once there are no more. */
gboolean cave_terrain_prepare (CaveTerrain *self, CaveSprites *sprites, const CaveFloor *floor,
                               const CaveCamera *camera);

/* How many chunks have been painted so far, for tests and benchmarks. */
guint cave_terrain_count_painted (const CaveTerrain *self);
