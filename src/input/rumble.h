/* How a gamepad shakes for what has happened. */
#pragma once

#include "sim/world.h"

typedef struct
{
  double low, high; /* The strengths of its two motors, from 0 to 1. */
  double seconds;   /* 0 for no rumble. */
} CaveRumble;

/* The strongest that the last tick's events call for, on this player's pad. */
CaveRumble cave_rumble_of_tick (const CaveWorld *world, const CavePlayer *player);
