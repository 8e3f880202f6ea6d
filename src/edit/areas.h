/* Edits to a rectangle of a painted floor. Each is one undo step. */
#pragma once

#include "edit/clip.h"
#include "edit/document.h"

/* Takes away all that a clip of the area would hold. Its tiles become wall or open ground,
 * whichever there is more of round it. */
void cave_edit_clear (CaveDocument *document, CaveFloor *floor, CaveArea area);

/* Puts a copy of the clip in place of what is there, but for essential objects such as an exit, and
 * returns the part of the floor that it covers. It leaves out what falls outside, and a second
 * spawn. References that lead out of the clip stay only if it came from this floor. */
CaveArea cave_edit_stamp (CaveDocument *document, CaveFloor *floor, const CaveFloor *clip,
                          CaveCell corner, gboolean came_from_floor);

/* Clears the area and puts a clip of it on its middle, or as near as keeps all of it on the floor.
 * The whole floor takes the clip's size; in any other case the clip must fit. Returns where it is.
 */
CaveArea cave_edit_replace (CaveDocument *document, CaveFloor *floor, CaveArea area,
                            const CaveFloor *clip);

/* Locks an area against rerolls, and gives the floor a generator to reroll with if it has none. */
void cave_edit_lock (CaveDocument *document, CaveFloor *floor, CaveArea area);
/* Of every locked area that meets this one. */
void cave_edit_unlock (CaveDocument *document, CaveFloor *floor, CaveArea area);
