/* Which of the game's pictures stand for how a run ended. */
#pragma once

#include "render/art/raster.h"
#include "run/run.h"

/* Of what killed the player or, if that has no picture, of the player lying there. */
CaveSprite cave_picture_of_death (const CaveRun *run);

/* A scene twice as wide as it is high: a shipped dungeon's own, or else the general one. */
CaveSprite cave_picture_of_ending (const CaveDungeon *dungeon);
