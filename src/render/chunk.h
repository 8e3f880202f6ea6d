/* A square of a floor's landscape, painted: a piece that a workshop can make. */
#pragma once

#include "render/glaze.h"
#include "render/sprites.h"

#define CAVE_MOST_CHUNK_TILES 64

/* The art that chunks are painted with, which one thread uses at a time. */
typedef struct _CaveBrushes CaveBrushes;

CaveBrushes *cave_brushes_new (void);
void cave_brushes_unref (CaveBrushes *self);

/* What a chunk is painted from: a floor's tiles, theme and view, copied, and its tints. It never
 * changes, so threads may share it. */
typedef struct
{
  CaveFloor floor;
  CaveGlaze *glaze;
} CaveSubject;

/* Transfer full. `last` may be NULL; it is given back if the floor would look the same. */
CaveSubject *cave_subject_new (const CaveFloor *floor, CaveSubject *last);
void cave_subject_unref (CaveSubject *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveSubject, cave_subject_unref)

/* Of all that the chunk of those tiles would be painted from. */
guint64 cave_subject_hash (const CaveSubject *self, CaveArea area);

typedef struct
{
  CavePiece piece;
  CaveBrushes *brushes;
  CaveSubject *subject; /* Until it is made. */
  CaveArea area;
  int tile;

  cairo_surface_t *surface; /* Clear where a side-view floor has air. */
} CaveChunk;

CaveChunk *cave_chunk_new (CaveBrushes *brushes, CaveSubject *subject, CaveArea area, int tile);
