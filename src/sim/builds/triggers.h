/* Fires the triggers of the occasions that are waiting. */
#pragma once

#include "sim/builds/stats.h"

/* It leaves none waiting, and no enemy dead. Nothing may be walking over enemies or shots. */
void cave_triggers_run (CaveWorld *world);
