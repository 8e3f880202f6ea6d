/* The terrain, with what glows or moves in it: growth, ripples and lava. */
#pragma once

#include "render/stage.h"

/* After every other light has been added. */
void cave_draw_surroundings (CaveStage *stage);
