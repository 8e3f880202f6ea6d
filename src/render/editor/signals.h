/* For a playtest: a world's wires and its unseen parts, lit while they are on. */
#pragma once

#include "render/painter/painter.h"
#include "sim/world.h"

/* On the picture of that world. */
void cave_draw_signals (CavePainter *painter, const CaveWorld *world);
