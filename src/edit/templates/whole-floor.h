/* A whole floor on its way from one dungeon to another, with all that it needs. */
#pragma once

#include "edit/workspace.h"

/* As the text of a dungeon file. Its exits lead to the next floor, whichever that will be. */
char *cave_whole_floor_to_text (const CaveFloor *floor, const CaveDungeon *from);
/* The dungeon of that floor. Fails on anything else, and says what that is. */
CaveDungeon *cave_whole_floor_from_text (const char *text, GError **error);

/* Adds the guest's first floor after the present one, with the definitions and templates that are
 * missing here, as one undo step; or fails, and adds nothing. For names that mean something else
 * here, see dungeon/reconcile.h and cave_reconcile_templates (). */
gboolean cave_edit_adopt_floor (CaveWorkspace *workspace, const CaveDungeon *guest, GError **error);
