/* The arrow beside Playtest, whose popover chooses what a playtest starts with. */
#pragma once

#include <adwaita.h>

#include "edit/play/setup.h"

#define CAVE_TYPE_SETUP_BUTTON (cave_setup_button_get_type ())
G_DECLARE_FINAL_TYPE (CaveSetupButton, cave_setup_button, CAVE, SETUP_BUTTON, AdwBin)

void cave_setup_button_bind (CaveSetupButton *self, CaveWorkspace *workspace);

/* Transfer none. */
const CavePlaySetup *cave_setup_button_get_setup (CaveSetupButton *self);
