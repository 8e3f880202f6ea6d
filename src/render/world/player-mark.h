/* What keeps a player easy to find: a dark disc in a blue ring, which comes up as
 * enemies close in, as their build grows and as their health runs out. */
#pragma once

#include "render/world/interpolated-world.h"

/* Just before the player. `clutter` is that of cave_measure_clutter (). */
void cave_draw_player_mark (CavePainter *painter, const CaveInterpolatedWorld *now,
                            const CavePlayer *player, double clutter);
