/* Properties that refer to a map's objects by Tiled's numbers, turned into ids. That must wait
 * until all the objects have been read. */
#pragma once

#include "dungeon/floor.h"
#include "tiled/vocabulary/notes.h"

typedef struct _CaveTiledReferences CaveTiledReferences;

CaveTiledReferences *cave_tiled_references_new (void);
void cave_tiled_references_free (CaveTiledReferences *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveTiledReferences, cave_tiled_references_free)

/* Takes them out of the members of a record with this schema, which is about to be read. */
void cave_tiled_references_take (CaveTiledReferences *self, const CaveReader *reader,
                                 const CaveSchema *schema, JsonObject *members);
/* Once it has been: the part, and Tiled's number for it. */
void cave_tiled_references_add_part (CaveTiledReferences *self, gpointer part, int number);

/* The floor's ids are unique. A part that is referred to and has none is given one. */
void cave_tiled_references_resolve (CaveTiledReferences *self, CaveFloor *floor, CaveNotes *notes);
