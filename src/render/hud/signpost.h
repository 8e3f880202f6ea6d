/* Where an exit leads, for one that names its floor. */
#pragma once

#include "render/hud/clearing.h"
#include "render/world/interpolated-world.h"

/* The floor's title, or else its number; translated, and on one line. */
char *cave_name_destination (const CaveDungeon *dungeon, int number);

/* For the nearest such exit, if the player is near it. */
void cave_draw_signpost (CaveClearing *clearing, const CaveHudPainter *hud,
                         const CaveInterpolatedWorld *now, const CavePlayer *player,
                         const CaveDungeon *dungeon);
