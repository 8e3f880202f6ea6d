/* The floors that a run has been through, in order, as its track has them. */
#pragma once

#include "run/run.h"

typedef struct
{
  int floor;
  int ticks;   /* That it stayed. */
  char *title; /* As the floor had it, untranslated; may be NULL. */
  CaveTheme theme;
} CaveStay;

/* Of CaveStay. It lays no floor out. A run that is not recorded has none. */
GArray *cave_journey_new (const CaveRun *run);
