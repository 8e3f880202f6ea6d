/* What can be done to whatever a workspace has selected. Each edit is one undo step. */
#pragma once

#include "edit/clip.h"
#include "edit/workspace.h"

/* The selected area, an object's tiles, or a room with its walls; empty for anything else. */
CaveArea cave_selection_area (CaveWorkspace *workspace);

/* Selects the objects within the selected area or room; without one, all on the floor. FALSE, with
 * the selection as it was, if there are none. */
gboolean cave_selection_take_objects (CaveWorkspace *workspace);
/* Adds every object that is like one of those selected. */
void cave_selection_take_alike (CaveWorkspace *workspace);

/* Text for the clipboard; NULL for nothing. */
char *cave_selection_copy (CaveWorkspace *workspace);
/* Takes what cave_clip_from_text () made of the clipboard, and makes it the stamp. */
void cave_selection_paste (CaveWorkspace *workspace, CaveDungeon *stamp);

/* Takes away the objects or the room's mark, or clears the area. */
void cave_selection_delete (CaveWorkspace *workspace);
/* Takes away all that was copied. Pasted on the same floor, it gets the links to it back. */
void cave_selection_cut (CaveWorkspace *workspace);

/* Turns the stamp if that is the tool, and otherwise the selection; FALSE if that would not fit the
 * floor. Turns in a row are one step, and give back what the earlier ones covered. */
gboolean cave_selection_turn (CaveWorkspace *workspace, CaveTurn turn);
