/* The daily run. It follows from the date alone, so everyone has the same. */
#pragma once

#include "run/run.h"

typedef struct
{
  char date[sizeof "YYYY-MM-DD"];
  const char *dungeon; /* A shipped name. */
  guint64 seed;
  CaveOutfit outfit;
  int ripeness;
} CaveDaily;

/* The day is UTC's. */
CaveDaily cave_daily_today (void);
/* FALSE unless `date` is a day, as YYYY-MM-DD. */
gboolean cave_daily_parse (const char *date, CaveDaily *daily);

/* With every item in it, whatever a slot has opened. It is practice until its tally has the date.
 */
CaveRun *cave_daily_start (const CaveDaily *self, GError **error);
