/* The terrain, with what glows or moves in it: growth, ripples and lava. */
#pragma once

#include "render/painter/painter.h"

/* After every other light has been added. */
void cave_draw_lit_terrain (CavePainter *painter);
