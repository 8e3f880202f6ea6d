/* From the side the search takes cover for a ledge, which can be both stood on and passed through.
 * Real cover is gone once it has been passed, so this follows a way to see whether it cheats. */
#pragma once

#include "dungeon/floor.h"

/* Each has a bit for each piece of cover. After 64 pieces, they share bits. */
typedef struct
{
  guint64 broken;
  guint64 misused; /* Stood on after it was broken. */
} CaveCoverUse;

typedef struct _CaveCovers CaveCovers;

/* The pieces that are ledges in `terrain`, which it borrows; NULL if there are none. */
CaveCovers *cave_covers_new (const CaveFloor *floor, const CaveGrid *terrain);
void cave_covers_free (CaveCovers *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveCovers, cave_covers_free)

/* Adds what is done along a GArray of CaveBody. */
void cave_covers_follow (const CaveCovers *self, const GArray *trace, CaveCoverUse *use);

/* A copy of the terrain in which those pieces are whole for good, or broken from the start. */
CaveGrid *cave_covers_decide (const CaveCovers *self, guint64 pieces, gboolean are_whole);
