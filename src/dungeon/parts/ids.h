/* The ids of a floor's objects and rooms, and the references between them. A reference is any field
 * with the type CAVE_FIELD_REFERENCE or CAVE_FIELD_REFERENCES. Its holder is such a part, or a
 * record in one of its lists, as a speaker's page is. Each function takes time in proportion to the
 * parts and their references. */
#pragma once

#include "dungeon/parts/part.h"

/* From each id to the first part that has it. Both are the floor's own. */
GHashTable *cave_floor_index_ids (const CaveFloor *self);

/* Its type and a number, as in "lever-1": the first from `least` that is not in an index of ids. */
char *cave_part_invent_id (gconstpointer part, GHashTable *taken, guint least);

typedef void (*CaveHolderFunc) (gpointer part, gpointer holder, const CaveField *field,
                                gpointer data);

/* Visits each field of references that is set, in the part and in its lists. */
void cave_part_foreach_holder (gpointer part, CaveHolderFunc func, gpointer data);
/* Transfer none: the ids in such a field. */
char *const *cave_holder_get_ids (gconstpointer holder, const CaveField *field, guint *count);

typedef void (*CaveReferenceFunc) (gconstpointer part, const char *id, gpointer data);

void cave_floor_foreach_reference (const CaveFloor *self, CaveReferenceFunc func, gpointer data);

/* Gives a field a new value, which it takes. */
typedef void (*CaveSetFunc) (gpointer holder, const CaveField *field, CaveValue value,
                             gpointer data);

/* The keys of the fields that say what a holder makes of its wires. It ends with NULL. */
extern const char *const cave_wire_setting_keys[];

/* Once it has lost a wire: resets those that now mean nothing, or something else. */
void cave_holder_tidy (gpointer holder, CaveSetFunc set, gpointer data);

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
