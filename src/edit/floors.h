/* Edits to a floor as a whole. Each is one undo step. */
#pragma once

#include "edit/document.h"

/* Keeps the top left corner. New tiles are wall, and objects that fall outside are removed. */
void cave_edit_resize_floor (CaveDocument *document, CaveFloor *floor, int width, int height);

/* Replaces a generator with the tiles and objects of `painted`, which it made. */
void cave_edit_paint_generated (CaveDocument *document, CaveFloor *floor, const CaveFloor *painted);

/* Turned on, a floor spawns at the Endless Cave's pace. */
void cave_edit_set_spawning (CaveDocument *document, CaveFloor *floor, gboolean on);
