/* Where the dungeon, the character, the weapon and the ripeness of a new run are chosen. */

#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"
#include "run/slots/career.h"

#define CAVE_TYPE_SETUP_VIEW (cave_setup_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveSetupView, cave_setup_view, CAVE, SETUP_VIEW, AdwBin)

/* What the destination names is chosen to begin with, unless it is locked. Takes the slot's career,
 * and the destination's dungeon, which is offered alone if it is the user's. */
CaveSetupView *cave_setup_view_new (const CaveDestination *destination, CaveDungeon *dungeon,
                                    CaveCareer *career, CavePlace way_back);
