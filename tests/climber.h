/* A scripted player for the side view. It plays, in a real run, the routes that the search finds,
 * and shoots at what it sees. It knows nothing of spikes or traps. */
#pragma once

#include "run/run.h"

typedef void (*ClimberWatch) (const CaveRun *run, gpointer data);

/* Fetches any key, and leaves the floor. FALSE if it gives up. `watch`, which may be NULL, is
 * called after every tick. */
gboolean climber_leave_floor (CaveRun *run, ClimberWatch watch, gpointer data);
