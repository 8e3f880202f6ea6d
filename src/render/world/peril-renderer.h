/* What is about to hurt, and where: marked circles, sight lines, bombs and slicks; and the tethers
 * of those who mend. A circle fills up as its time runs out. */
#pragma once

#include "render/world/interpolated-world.h"

/* From the lowest layer to the highest. Creatures come between the second and the third. */
void cave_draw_slicks (CavePainter *painter, const CaveWorld *world);
void cave_draw_marks (CavePainter *painter, const CaveInterpolatedWorld *now);
void cave_draw_bombs (CavePainter *painter, const CaveInterpolatedWorld *now);
