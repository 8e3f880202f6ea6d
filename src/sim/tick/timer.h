/* Time in the simulation: thousandths of a tick, so that timers carry their remainder exactly. */
#pragma once

#include <glib.h>
#include <math.h>

#define CAVE_TICK_RATE 60
#define CAVE_TICK_SECONDS (1.0 / CAVE_TICK_RATE)
#define CAVE_TICK 1000
#define CAVE_LONGEST_TIME (3600 * CAVE_TICK_RATE * CAVE_TICK)

typedef int CaveTime;

static inline CaveTime
cave_time (double seconds)
{
  return (CaveTime) floor (seconds * CAVE_TICK_RATE * CAVE_TICK + 0.5);
}

static inline double
cave_time_seconds (CaveTime time)
{
  return (double) time / (CAVE_TICK_RATE * CAVE_TICK);
}

/* Time played, as 4:05 or 1:04:05. */
char *cave_format_ticks (int ticks);

/* Once a tick. A timer that ran out on an earlier tick and was not restarted loses its remainder.
 */
static inline void
cave_timer_tick (CaveTime *timer)
{
  *timer = *timer > 0 ? *timer - CAVE_TICK : 0;
}

/* If the timer has run out, restarts it and returns TRUE. */
static inline gboolean
cave_timer_take (CaveTime *timer, double period)
{
  if (*timer > 0)
    return FALSE;

  *timer += cave_time (period);
  return TRUE;
}
