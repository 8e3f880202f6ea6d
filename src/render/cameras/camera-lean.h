/* From above, a camera that follows a player leans away from blank rock, towards open ground. */
#pragma once

#include "render/pixels/camera.h"
#include "sim/world.h"

/* In tiles: how far a camera of that size should move from `centre`. It changes smoothly with that,
 * and is nothing where there is as much ground on one side as on the other. */
CaveVec cave_camera_lean (const CaveCamera *camera, const CaveWorld *world, CaveVec centre);
