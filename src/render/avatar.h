/* Poses, lights and draws the player. */
#pragma once

#include "render/moment.h"

void cave_light_player (CaveStage *stage, const CaveMoment *moment);
void cave_draw_player (CaveStage *stage, const CaveMoment *moment);
