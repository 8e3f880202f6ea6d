/* A player for long tests among rooms. It clears every room, opens what it can, shops and leaves,
 * and meanwhile looks a little way ahead to dodge. */
#pragma once

#include "run/run.h"

/* It changes its mind about where to go only once in `reaction` ticks. Stops early at death, at
 * victory, and on coming to another floor. */
void raider_play (CaveRun *run, int ticks, int reaction);
