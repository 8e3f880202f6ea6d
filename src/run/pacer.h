/* Turns a display's uneven frames into even ticks. Where its rate is within 1% of theirs, or of a
 * multiple, the ticks lock on to its frames, so that a key shows in the very next one. */
#pragma once

#include <glib.h>

/* Zero it to start, and again after a pause. */
typedef struct
{
  gint64 last_frame;
  gint64 owed;       /* In millionths of a tick. */
  gint64 busy_since; /* The thread's own time when the frame began. */
  gint64 stop_left;  /* In microseconds. */
  int slowdown;      /* In per cent. */
} CavePacer;

/* Takes a frame's time in microseconds, and returns the seconds by which the game moves on: 0.05
 * at most, however long it stalled. */
double cave_pacer_begin_frame (CavePacer *self, gint64 now);

/* TRUE once for each tick that is due. Once a frame's ticks have kept the thread busy for long, the
 * rest are dropped: a game that cannot keep up slows down, and the window goes on answering. */
gboolean cave_pacer_take_tick (CavePacer *self);

/* Lets that much time pass without the game. Ticks are put off, and none is left out. */
void cave_pacer_stop_for (CavePacer *self, double seconds);

/* How far the frame lies between the last two ticks, from 0 to 1. */
double cave_pacer_blend (const CavePacer *self);
