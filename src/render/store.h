/* The sheets and rasters that are kept, for the last few sizes of tile. The game's own sprites are
 * only so many; those whose size a dungeon chooses share a budget. */
#pragma once

#include "render/raster.h"

#define CAVE_SIZES_KEPT 3
#define CAVE_ART_BUDGET ((gsize) 96 << 20)

typedef struct _CaveStore CaveStore;

CaveStore *cave_store_new (void);
void cave_store_free (CaveStore *self);

/* These four are as for sprites; see sprites.h. */
void cave_store_set_tile (CaveStore *self, int pixels);
void cave_store_expect (CaveStore *self, CaveWorkshop *workshop, const int *tiles, int count);
void cave_store_order (CaveStore *self, const CaveSprite *sprite);
void cave_store_thin_out (CaveStore *self);

/* Before each picture, since what has long gone unused makes room. */
void cave_store_begin (CaveStore *self);

/* Transfer none: at the size in use, and perhaps not made yet. NULL if there is no room for it. */
CaveRaster *cave_store_find (CaveStore *self, const CaveSprite *sprite);
/* Whether the sheet that it is cut from is made. */
gboolean cave_store_has_sheet (const CaveStore *self, const CaveSprite *sprite);
CaveSheet *cave_store_ref_sheet (CaveStore *self, const char *folder, const char *name);

/* Whether it has lately run out of room. */
gboolean cave_store_is_full (const CaveStore *self);
/* Of all that is made. */
gsize cave_store_count_bytes (const CaveStore *self);
