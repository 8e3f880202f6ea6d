/* Edits to a floor that take more than setting one field. Each is one undo step. */
#pragma once

#include "edit/document.h"

typedef struct
{
  guint objects, rooms, stops; /* The stops are those of objects that stay. */
} CaveOffcut;

/* The anchor's x and y are each 0, 1 or 2, for keeping the start, the middle or the end in place.
 * New tiles are wall, and what falls outside is cut off. */
CaveOffcut cave_edit_resize_floor (CaveDocument *document, CaveFloor *floor, int width, int height,
                                   CaveCell anchor);
/* What that would keep, in the old tiles. */
CaveArea cave_find_resized_bounds (const CaveGrid *old, int width, int height, CaveCell anchor);

/* Gives a floor the tiles, rooms and objects of `painted`. Its generator, if it has one, becomes
 * the one that it was painted from. */
void cave_edit_paint_generated (CaveDocument *document, CaveFloor *floor, const CaveFloor *painted);

/* Turned on, a floor spawns at the Endless Cave's pace. */
void cave_edit_set_spawning (CaveDocument *document, CaveFloor *floor, gboolean on);

/* Of a room, or an object with an area. */
void cave_edit_set_area (CaveDocument *document, gpointer record, CaveArea area);
void cave_edit_set_cell (CaveDocument *document, CaveObject *object, CaveCell cell);
/* With its route. A stop that would leave the floor stays at its edge. */
void cave_edit_shift_object (CaveDocument *document, const CaveFloor *floor, CaveObject *object,
                             CaveCell way);
/* Gives each of a group a copy of the value, or the nearest number that it can have. The field is
 * one that they share. */
void cave_edit_set_shared (CaveDocument *document, const GPtrArray *group, const CaveField *field,
                           CaveValue value);
/* Takes `removed` stops out of the object's route at an index, and puts `added` there unless it is
 * NULL. A route that is full is left alone. */
void cave_edit_splice_route (CaveDocument *document, CaveObject *object, int index, int removed,
                             const CaveCell *added);
/* Sets a kind's weight in the generator's mix; 0 takes it out. */
void cave_edit_weigh_kind (CaveDocument *document, CaveGenerator *generator, const char *kind,
                           double weight);
