#include "run/pacer.h"

#include "sim/timer.h"

#define LONGEST_FRAME 50000

double
cave_pacer_begin_frame (CavePacer *self, gint64 now)
{
  gint64 elapsed = self->last_frame != 0 ? CLAMP (now - self->last_frame, 0, LONGEST_FRAME) : 0;

  elapsed -= elapsed * self->slowdown / 100;
  self->last_frame = now;
  self->owed += elapsed * CAVE_TICK_RATE;
  return (double) elapsed / G_USEC_PER_SEC;
}

gboolean
cave_pacer_take_tick (CavePacer *self)
{
  if (self->owed < G_USEC_PER_SEC)
    return FALSE;

  self->owed -= G_USEC_PER_SEC;
  return TRUE;
}

double
cave_pacer_blend (const CavePacer *self)
{
  return MIN ((double) self->owed / G_USEC_PER_SEC, 1);
}
