/* The palette: every tile, object, kind of enemy and item, each with its picture. */
#pragma once

#include <adwaita.h>

#include "app/editor/background/swatches.h"

#define CAVE_TYPE_TOOL_PALETTE (cave_tool_palette_get_type ())
G_DECLARE_FINAL_TYPE (CaveToolPalette, cave_tool_palette, CAVE, TOOL_PALETTE, AdwBin)

void cave_tool_palette_bind (CaveToolPalette *self, CaveWorkspace *workspace,
                             CaveSwatches *swatches);
