/* The palette: every tile, object, kind of enemy and item, by name and in groups that fold. Above
 * are a search and the last few that were used, and below is a line on what one does. */
#pragma once

#include <adwaita.h>

#include "app/editor/actions/editor-actions.h"
#include "app/editor/background/swatches.h"

#define CAVE_TYPE_TOOL_PALETTE (cave_tool_palette_get_type ())
G_DECLARE_FINAL_TYPE (CaveToolPalette, cave_tool_palette, CAVE, TOOL_PALETTE, AdwBin)

/* Adds the action "search-palette". */
void cave_tool_palette_bind (CaveToolPalette *self, CaveEditorActions *actions,
                             CaveSwatches *swatches);
