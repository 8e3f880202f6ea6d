/* Which of the game's pictures stands for a run's death. */
#pragma once

#include "render/art/raster.h"
#include "run/run.h"

/* Of what killed the player or, if that has no picture, of the player lying there. */
CaveSprite cave_picture_of_killer (const CaveRun *run);
