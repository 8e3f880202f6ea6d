/* Objects of one floor that are selected together. A group is a GPtrArray that borrows them, and
 * has none twice. */
#pragma once

#include "dungeon/floor.h"

/* For asking many times whether an object is in it. */
GHashTable *cave_group_new_set (const GPtrArray *self);

/* Adds the object, or takes it out if it is in. */
void cave_group_toggle (GPtrArray *self, CaveObject *object);
/* Those that lie wholly within the area. */
void cave_group_add_within (GPtrArray *self, const CaveFloor *floor, CaveArea area);
/* Those that the palette has under the same entry as one that is in it. */
void cave_group_add_alike (GPtrArray *self, const CaveFloor *floor);
/* Takes out those that are not on the floor, without reading them. FALSE if there were none. */
gboolean cave_group_prune (GPtrArray *self, const CaveFloor *floor);

/* Whether the palette has them all under one entry. */
gboolean cave_group_is_uniform (const GPtrArray *self);

/* For a field of the first. It is shared if it is a setting that means the same in all of them, and
 * only then may the second be asked. */
gboolean cave_group_shares (const GPtrArray *self, const CaveField *field);
gboolean cave_group_differs (const GPtrArray *self, const CaveField *field);
