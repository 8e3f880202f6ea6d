/* The scene by which drawing is measured, with 200 enemies, 1,000 shots and 1,000 particles in
 * sight. The player walks to the exit through it, so that the camera keeps coming to new ground. */
#pragma once

#include "brawl.h"
#include "dungeon/tiles/flood.h"
#include "render/scene.h"

#define CROWD_ENEMIES 200

typedef struct
{
  Brawl brawl;
  CaveFlood *way;
  gboolean has_descended; /* In the last step. */
} Crowd;

/* Takes the run. */
Crowd crowd_gather (CaveRun *run);
void crowd_clear (Crowd *self);

/* One tick, unless the scene is dark. The enemies and the shots are then topped up. */
void crowd_step (Crowd *self, const CaveScene *scene);
void crowd_add_particles (Crowd *self, CaveScene *scene);
