/* Help with aiming. It only reads the world; what it chooses goes into the command. */
#pragma once

#include "sim/world.h"

/* Turns a unit direction by `pull`, from 0 to 1, of the way to the enemy that is nearest to it and
 * within `degrees`. Only those that a shot could reach and hurt count. */
CaveVec cave_aim_bend (const CaveWorld *world, const CavePlayer *player, CaveVec aim,
                       double degrees, double pull);

/* The direction of the nearest such enemy anywhere, or zero. */
CaveVec cave_aim_at_nearest (const CaveWorld *world, const CavePlayer *player);
