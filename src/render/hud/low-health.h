/* The picture's edge reddens while the player is low on health; for one of two, only the
 * edge on the side of their health. */
#pragma once

#include "render/hud/hud-painter.h"
#include "sim/world.h"

void cave_draw_low_health (const CaveHudPainter *hud, const CaveWorld *world,
                           const CavePlayer *player);
