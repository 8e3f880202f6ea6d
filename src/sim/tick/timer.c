#include "sim/tick/timer.h"

char *
cave_format_ticks (int ticks)
{
  int seconds = ticks / CAVE_TICK_RATE;

  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);

  return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}
