/* Where many plays of a floor went and ended, drawn over that floor. */
#pragma once

#include "render/painter/painter.h"
#include "sim/logs/heat.h"

/* From blue, for a tile that few crossed, to yellow for the one on which most time was spent. */
void cave_draw_heat_of_paths (CavePainter *painter, const CaveHeat *heat);

/* A red glow that grows where deaths gather, a cross for each, and a ring where a bot gave up.
 * `picked`, which may be NULL, stands out. */
void cave_draw_mishaps (CavePainter *painter, const CaveHeat *heat, const CaveMishap *picked);

/* In tiles. */
double cave_mishap_mark_radius (const CavePainter *painter);
