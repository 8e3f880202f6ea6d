/* An item that lies on the floor. */

#pragma once

#include "dungeon/definitions/rules.h"
#include "render/painter/painter.h"

void cave_light_pickup (CavePainter *painter, const CaveItem *item, CaveVec position);
void cave_draw_pickup (CavePainter *painter, const CaveItem *item, CaveVec position, double alpha);
