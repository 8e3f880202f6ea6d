/* A world's state, kept in memory to come back to. It leaves out the searches and the maps, which
 * follow from the rest and on a large floor are most of a world's size. */
#pragma once

#include "sim/world.h"

typedef struct _CaveSnapshot CaveSnapshot;

/* `sibling` is another snapshot of the same world, whose copy of the floor it shares; or NULL. */
CaveSnapshot *cave_snapshot_new (const CaveWorld *world, const CaveSnapshot *sibling);
void cave_snapshot_free (CaveSnapshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveSnapshot, cave_snapshot_free)

/* The world as it was, fit only to be written and hashed. Transfer none. */
const CaveWorld *cave_snapshot_peek (const CaveSnapshot *self);

/* Roughly how many bytes it takes, beyond what it shares with `other`, which may be NULL. */
gsize cave_snapshot_measure (const CaveSnapshot *self, const CaveSnapshot *other);

/* A world on its floor, as that began. The catalogue is of the same dungeon, and must outlive it.
 */
CaveWorld *cave_snapshot_lay_out (const CaveSnapshot *self, const CaveCatalogue *catalogue);

/* Puts the world that it was taken of, or one that it has laid out, in its state. */
void cave_snapshot_restore (const CaveSnapshot *self, CaveWorld *world);
