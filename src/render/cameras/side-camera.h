/* Where the camera looks in the side view: ahead of the player, and level with where they last had
 * a footing, so that a jump does not rock the picture. */
#pragma once

#include "sim/world.h"

typedef struct
{
  CaveVec focus;
  double lead; /* How far to the right of the player. */
  double level;
} CaveSideCamera;

CaveSideCamera cave_side_camera_new (const CaveBody *body);

/* `position` is where the player is drawn. */
void cave_side_camera_advance (CaveSideCamera *self, const CaveWorld *world,
                               const CavePlayer *player, CaveVec position, double seconds);
