/* How wares look: on an offer's barrels, on a stand, or on the ground. */
#pragma once

#include "render/objects/object-drawing.h"

/* Their picture, with its middle at `place`. Nothing, if they are empty. */
void cave_draw_goods (CavePainter *painter, CaveGoods goods, CaveVec place, double alpha);

void cave_draw_ware (CavePainter *painter, const CaveWorld *world, const CaveWare *ware,
                     double alpha);
void cave_light_ware (CavePainter *painter, const CaveWorld *world, const CaveWare *ware,
                      double alpha);
CaveUsePrompt cave_ware_describe_use (const CaveWare *ware);
