#include "run/pacer.h"

#include <time.h>

#include "sim/tick/timer.h"

#define LONGEST_FRAME 50000
#define LONGEST_BUSY 40000

/* Unlike the clock, this stands still while other programs run. */
static gint64
get_thread_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (gint64) time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

double
cave_pacer_begin_frame (CavePacer *self, gint64 now)
{
  gint64 elapsed = self->last_frame != 0 ? CLAMP (now - self->last_frame, 0, LONGEST_FRAME) : 0;
  gint64 stopped = MIN (elapsed, self->stop_left);

  self->stop_left -= stopped;
  elapsed -= stopped;
  elapsed -= elapsed * self->slowdown / 100;
  self->last_frame = now;
  self->busy_since = get_thread_time ();
  self->owed += elapsed * CAVE_TICK_RATE;
  return (double) elapsed / G_USEC_PER_SEC;
}

gboolean
cave_pacer_take_tick (CavePacer *self)
{
  if (get_thread_time () - self->busy_since > LONGEST_BUSY)
    self->owed %= G_USEC_PER_SEC;
  if (self->owed < G_USEC_PER_SEC || self->stop_left > 0)
    return FALSE;

  self->owed -= G_USEC_PER_SEC;
  return TRUE;
}

void
cave_pacer_stop_for (CavePacer *self, double seconds)
{
  self->stop_left = MAX (self->stop_left, (gint64) (seconds * G_USEC_PER_SEC));
}

double
cave_pacer_blend (const CavePacer *self)
{
  return MIN ((double) self->owed / G_USEC_PER_SEC, 1);
}
