/* Edits to a rectangle of a painted floor. Each is one undo step. */
#pragma once

#include "edit/clip.h"
#include "edit/document.h"

/* Takes away all that a clip of the area would hold. Its tiles become wall or open ground,
 * whichever there is more of round it. */
void cave_edit_clear (CaveDocument *document, CaveFloor *floor, CaveArea area);

/* Puts a copy of the clip in place of what is there, but for a spawn or an exit, and returns the
 * part of the floor that it covers. What falls outside the floor is left out, as is a second spawn.
 */
CaveArea cave_edit_stamp (CaveDocument *document, CaveFloor *floor, const CaveFloor *clip,
                          CaveCell corner);

/* About its middle, or as near to that as keeps it on the floor. Returns where it then is. */
CaveArea cave_edit_turn (CaveDocument *document, CaveFloor *floor, CaveArea area, CaveTurn turn);

/* Locks an area against rerolls, and gives the floor a generator to reroll with if it has none. */
void cave_edit_lock (CaveDocument *document, CaveFloor *floor, CaveArea area);
/* Of every locked area that meets this one. */
void cave_edit_unlock (CaveDocument *document, CaveFloor *floor, CaveArea area);
