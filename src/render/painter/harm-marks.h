/* Ground that hurts, or is about to: how it is edged, and how far walls let it reach. */
#pragma once

#include "render/painter/painter.h"
#include "sim/world.h"

/* A GArray of CaveArea, for a painter's stencil: the tiles within `radius` that no wall hides from
 * the centre. NULL if there is no wall so near. */
GArray *cave_list_reached_tiles (const CaveGrid *terrain, CaveVec centre, double radius);

/* A circle that fills as its time runs out. */
void cave_put_warning (CavePainter *painter, const CaveGrid *terrain, CaveWarning warning);
