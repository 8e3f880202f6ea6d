/* The sheets and rasters that are kept, for the last few sizes of tile. The game's own sprites are
 * only so many; those whose size a dungeon chooses share a budget. */
#pragma once

#include "render/art/raster.h"

#define CAVE_SIZES_KEPT 3
#define CAVE_ART_BUDGET ((gsize) 96 << 20)

typedef struct _CaveSpriteCache CaveSpriteCache;

CaveSpriteCache *cave_sprite_cache_new (void);
void cave_sprite_cache_free (CaveSpriteCache *self);

/* These four are as for sprites; see sprites.h. */
void cave_sprite_cache_set_tile (CaveSpriteCache *self, int pixels);
void cave_sprite_cache_expect (CaveSpriteCache *self, CaveRasterQueue *queue, const int *tiles,
                               int count);
void cave_sprite_cache_order (CaveSpriteCache *self, const CaveSprite *sprite);
void cave_sprite_cache_thin_out (CaveSpriteCache *self);

/* Before each picture, since what has long gone unused makes room. */
void cave_sprite_cache_begin (CaveSpriteCache *self);

/* Transfer none: at the size in use, and perhaps not made yet. NULL if there is no room for it. */
CaveRaster *cave_sprite_cache_find (CaveSpriteCache *self, const CaveSprite *sprite);
/* Whether the sheet that it is cut from is made. */
gboolean cave_sprite_cache_has_sheet (const CaveSpriteCache *self, const CaveSprite *sprite);
CaveSheet *cave_sprite_cache_ref_sheet (CaveSpriteCache *self, CaveSprite sprite);

/* Whether it has lately run out of room. */
gboolean cave_sprite_cache_is_full (const CaveSpriteCache *self);
/* Of all that is made. */
gsize cave_sprite_cache_count_bytes (const CaveSpriteCache *self);
