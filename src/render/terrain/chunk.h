/* A painted square of a floor's terrain: a job for the raster queue. */
#pragma once

#include "render/art/sprites.h"
#include "render/art/theme.h"
#include "render/terrain/tint-map.h"

#define CAVE_MOST_CHUNK_TILES 64

/* The art that chunks are painted with, which one thread uses at a time. */
typedef struct _CaveChunkArt CaveChunkArt;

CaveChunkArt *cave_chunk_art_new (void);
void cave_chunk_art_unref (CaveChunkArt *self);

/* What a chunk is painted from: a floor's tiles with its pits, its theme and view, copied, and its
 * tints and decals. It never changes, so threads may share it. */
typedef struct
{
  CaveFloor floor;
  CaveThemeArt theme;
  CaveTintMap *tint_map;
  GArray *decals;
} CaveChunkSource;

/* Transfer full. `world` and `last` may be NULL; `last` is given back if the floor would look the
 * same. */
CaveChunkSource *cave_chunk_source_new (const CaveFloor *floor, const CaveCatalogue *catalogue,
                                        const CaveThemeArt *theme, const CaveWorld *world,
                                        CaveChunkSource *last);
void cave_chunk_source_unref (CaveChunkSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveChunkSource, cave_chunk_source_unref)

/* Whether the two differ in nothing but tiles. `edited` then holds those, and may be empty. */
gboolean cave_chunk_source_find_edit (const CaveChunkSource *self, const CaveChunkSource *last,
                                      CaveArea *edited);

/* Of all that the chunk of those tiles would be painted from. */
guint64 cave_chunk_source_hash (const CaveChunkSource *self, CaveArea area);

typedef struct
{
  CaveRasterJob job;
  CaveChunkArt *art;
  CaveChunkSource *source; /* Until it is made. */
  CaveArea area, due;      /* Its tiles, and those of them that the job paints. */
  int tile;

  cairo_surface_t *surface; /* Clear where a side-view floor has air. */
} CaveChunk;

CaveChunk *cave_chunk_new (CaveChunkArt *art, CaveChunkSource *source, CaveArea area, int tile);
/* Before it is ordered. If it can, it will only mend the pixels of `old`, which is of the same
 * place before those tiles were edited, and must not be shown again. */
void cave_chunk_take_over (CaveChunk *self, CaveChunk *old, CaveArea edited);
