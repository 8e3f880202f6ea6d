/* Draws a world: its lit terrain and everything that is in it, nearer things over further ones. */

#pragma once

#include "render/moment.h"

void cave_draw_world (CaveStage *stage, const CaveCamera *camera, const CaveMoment *moment);
