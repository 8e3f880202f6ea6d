/* The ids of a floor's objects and rooms, and the references between them. A reference is any field
 * of such a part that has the type CAVE_FIELD_REFERENCE or CAVE_FIELD_REFERENCES. Each function
 * takes time in proportion to the parts and their references. */
#pragma once

#include "dungeon/parts/part.h"

/* From each id to the first part that has it. Both are the floor's own. */
GHashTable *cave_floor_index_ids (const CaveFloor *self);

typedef void (*CaveReferenceFunc) (gconstpointer part, const char *id, gpointer data);

void cave_floor_foreach_reference (const CaveFloor *self, CaveReferenceFunc func, gpointer data);

/* Gives a field a new value, which it takes. */
typedef void (*CaveSetFunc) (gpointer part, const CaveField *field, CaveValue value, gpointer data);

/* `changes` leads from an id to the one that references must now have, or to NULL to drop them.
 * `set` makes each change, so that the editor can undo it. */
void cave_floor_redirect (CaveFloor *self, GHashTable *changes, CaveSetFunc set, gpointer data);

/* Drops the references that name nothing on this floor, nor on `host`, which may be NULL. */
void cave_floor_drop_dangling (CaveFloor *self, const CaveFloor *host);

/* Gives a new id to each part whose own is taken, on `host` or by an earlier part, and returns how
 * many those were. References follow the first part that had their id. `host` may be NULL. */
guint cave_floor_renew_ids (CaveFloor *self, const CaveFloor *host);

/* Both of those, for copies that are about to join `host`. Only copies that came from that very
 * floor keep their references to what was not copied. */
void cave_floor_relink (CaveFloor *copies, const CaveFloor *host, gboolean came_from_host);
