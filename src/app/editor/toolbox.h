/* The palette: every tile, object, kind of enemy and item, each with its picture. */
#pragma once

#include <adwaita.h>

#include "app/editor/swatches.h"

#define CAVE_TYPE_TOOLBOX (cave_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (CaveToolbox, cave_toolbox, CAVE, TOOLBOX, AdwBin)

void cave_toolbox_bind (CaveToolbox *self, CaveWorkspace *workspace, CaveSwatches *swatches);
