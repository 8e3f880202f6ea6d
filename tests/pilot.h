/* A simple player for long tests. It shoots the nearest enemy in sight, backs away from those that
 * are close, gathers pickups and takes the exit. The pinned hashes depend on its every move. */
#pragma once

#include "run/run.h"

/* Stops early at death or victory. */
void pilot_fly (CaveRun *run, int ticks);
