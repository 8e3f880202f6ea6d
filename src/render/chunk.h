/* A square of a floor's landscape, painted: a piece that a workshop can make. */
#pragma once

#include "dungeon/floor.h"
#include "render/sprites.h"

#define CAVE_MOST_CHUNK_TILES 64

/* The art that chunks are painted with, which one thread uses at a time. */
typedef struct _CaveBrushes CaveBrushes;

CaveBrushes *cave_brushes_new (void);
void cave_brushes_unref (CaveBrushes *self);

/* What a chunk is painted from: a floor, and the tints among its objects. */
typedef struct
{
  const CaveFloor *floor;
  GPtrArray *tints;
  CaveFloor *copy; /* That `floor` is; or NULL if it is borrowed. */
} CaveSubject;

/* Only one with a copy may be painted from in another thread, or after the floor has changed. */
CaveSubject *cave_subject_new (const CaveFloor *floor, gboolean takes_copy);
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
