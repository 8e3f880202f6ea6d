/* The tools, tiles and objects to choose from, each with its picture. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_TOOLBOX (cave_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (CaveToolbox, cave_toolbox, CAVE, TOOLBOX, AdwBin)

void cave_toolbox_bind (CaveToolbox *self, CaveWorkspace *workspace);
