/* Recolouring. Art takes the dye's hue and leans towards its lightness, and keeps its shading: dark
 * outlines stay dark, and white stays white. A dye is a CaveSkin's, and 0 changes nothing. */
#pragma once

#include "render/pixels/colour.h"

CaveColour cave_dye_colour (CaveColour colour, guint32 dye);
void cave_dye_surface (cairo_surface_t *surface, guint32 dye);
