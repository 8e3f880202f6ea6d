/* Turns a display's uneven frames into even ticks. */
#pragma once

#include <glib.h>

/* Zero it to start, and again after a pause. */
typedef struct
{
  gint64 last_frame;
  gint64 owed;  /* In millionths of a tick. */
  int slowdown; /* In per cent. */
} CavePacer;

/* Takes a frame's time in microseconds, and returns the seconds by which the game moves on: 0.05
 * at most, however long it stalled. */
double cave_pacer_begin_frame (CavePacer *self, gint64 now);

/* TRUE once for each tick that is due. */
gboolean cave_pacer_take_tick (CavePacer *self);

/* How far the frame lies between the last two ticks, from 0 to 1. */
double cave_pacer_blend (const CavePacer *self);
