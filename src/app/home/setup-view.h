/* Where the dungeon, the character and the weapon of a new run are chosen. */

#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"

#define CAVE_TYPE_SETUP_VIEW (cave_setup_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveSetupView, cave_setup_view, CAVE, SETUP_VIEW, AdwBin)

/* What the destination names is chosen to begin with. A dungeon of the user's is offered alone, and
 * Back leads to the slot's dungeons if it names any. `dungeon` is the one that it names, or NULL.
 */
CaveSetupView *cave_setup_view_new (const CaveDestination *destination, const CaveDungeon *dungeon);
