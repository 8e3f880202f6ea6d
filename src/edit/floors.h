/* Edits to a floor that take more than setting one field. Each is one undo step. */
#pragma once

#include "edit/document.h"

/* Keeps the top left corner. New tiles are wall, and what falls outside is cut off. */
void cave_edit_resize_floor (CaveDocument *document, CaveFloor *floor, int width, int height);

/* Replaces a generator with the tiles, rooms and objects of `painted`, which it made. */
void cave_edit_paint_generated (CaveDocument *document, CaveFloor *floor, const CaveFloor *painted);

/* Turned on, a floor spawns at the Endless Cave's pace. */
void cave_edit_set_spawning (CaveDocument *document, CaveFloor *floor, gboolean on);

/* Of a room or a tint. */
void cave_edit_set_area (CaveDocument *document, gpointer record, CaveArea area);
/* Takes the tile out of the enemy's route, or adds it at the end. */
void cave_edit_toggle_stop (CaveDocument *document, CaveObject *enemy, CaveCell cell);
/* Sets a kind's weight in the generator's mix; 0 takes it out. */
void cave_edit_weigh_kind (CaveDocument *document, CaveGenerator *generator, const char *kind,
                           double weight);
