#include "run/pacer.h"

#include <time.h>

#include "sim/tick/timer.h"

#define LONGEST_FRAME 50000
#define LONGEST_BUSY 40000

/* In per cent of a frame: how near to the ticks' rate a display must be to count as in step, which
 * is also the most that the game is hurried; and how far into the frame a tick is best taken. */
#define LEEWAY 1
#define BEST_PHASE 90

/* Unlike the clock, this stands still while other programs run. */
static gint64
get_thread_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (gint64) time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

/* On a display that is in step with the ticks, every tick falls at the same point of a frame. At
 * the worst one, a picture shows nothing of the tick that has just read the keys. So this gives the
 * little that, added to a frame, brings them round to where it shows nearly all. */
static gint64
find_nudge (gint64 owed, gint64 frame)
{
  gint64 frames_in_tick = frame > 0 ? (G_USEC_PER_SEC + frame / 2) / frame : 0;
  gint64 even = frames_in_tick > 0 ? G_USEC_PER_SEC / frames_in_tick : 0;
  gint64 leeway = even * LEEWAY / 100;

  if (even == 0 || ABS (frame - even) > leeway)
    return 0;

  return CLAMP (even * BEST_PHASE / 100 - owed % even, -leeway, leeway);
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
  self->owed += find_nudge (self->owed, elapsed * CAVE_TICK_RATE);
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
