/* Decides whether the world is drawn at half the picture's resolution. It is told the times, and
 * reads no clock. */
#pragma once

#include <glib.h>

/* As in the settings. */
typedef enum
{
  CAVE_RESOLUTION_AUTOMATIC,
  CAVE_RESOLUTION_FULL,
  CAVE_RESOLUTION_HALF,
} CaveResolutionChoice;

/* Starts zeroed. */
typedef struct
{
  CaveResolutionChoice choice;
  int height; /* Of the picture for which the rest was learnt. */
  gboolean is_lowered;
  int times_lowered;
  int lateness; /* Late frames count it up, and the others down. */
  int ease;     /* Likewise, for frames that would have been in time at full resolution. */
  gint64 last_start;
} CaveResolution;

/* Before each picture. Its art is made anew after a change, so it is only raised in the dark
 * between two floors. */
gboolean cave_resolution_is_half (CaveResolution *self, int height, gboolean is_dark);

/* After each picture of a moving game that had all its art: when drawing began and ended, in
 * microseconds. */
void cave_resolution_note (CaveResolution *self, gint64 start, gint64 end);
