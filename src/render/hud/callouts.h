/* What is pinned to things in the world for one player: prices, what Use would do, the words on a
 * sign, and arrows to the last enemies of a battle. */

#pragma once

#include "render/hud/hud-painter.h"
#include "render/hud/key-names.h"
#include "render/world/interpolated-world.h"

void cave_draw_callouts (const CaveHudPainter *hud, const CaveInterpolatedWorld *now,
                         const CavePlayer *player, const CaveKeyNames *keys);

/* A short dotted line, for a player who aims without a pointer. */
void cave_draw_aim (CavePainter *painter, const CaveInterpolatedWorld *now,
                    const CavePlayer *player);
