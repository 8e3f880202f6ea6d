/* The steps that the canvas numbers, in words. It shows only while there are any to speak of. */
#pragma once

#include <adwaita.h>

#include "app/editor/canvas/steps-overlay.h"

#define CAVE_TYPE_STEPS_PANEL (cave_steps_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveStepsPanel, cave_steps_panel, CAVE, STEPS_PANEL, AdwBin)

void cave_steps_panel_bind (CaveStepsPanel *self, CaveWorkspace *workspace,
                            CaveStepsOverlay *steps);
