/* What a playtest, a bot or a search is given for the floor that shows. A template is played alone,
 * as the one floor of a dungeon of its own. */
#pragma once

#include "edit/workspace.h"

/* A copy. Of the present floor's flows it has only the one that is being edited. */
CaveDungeon *cave_played_dungeon_new (CaveWorkspace *workspace);
/* The floor's number in that. */
int cave_played_number (CaveWorkspace *workspace);
/* From a tile of the floor that shows to the same tile there. */
CaveCell cave_played_offset (CaveWorkspace *workspace);

/* That floor of `played`, painted; NULL while there is no preview. */
CaveFloor *cave_played_floor_new (CaveWorkspace *workspace, const CaveDungeon *played);
