#include "run/cards/medal.h"

#include <glib/gi18n.h>

#include "sim/tick/timer.h"

static const struct
{
  const char *title;
  int percent; /* Of the author's time. */
} medals[] = {
  [CAVE_MEDAL_GOLD] = { N_ ("Gold medal"), 100 },
  [CAVE_MEDAL_SILVER] = { N_ ("Silver medal"), 125 },
  [CAVE_MEDAL_BRONZE] = { N_ ("Bronze medal"), 175 },
  [CAVE_MEDAL_NONE] = { N_ ("No medal") },
};

/* Times show in whole seconds, so a limit lasts to the end of its second, and each medal has a
 * second of its own. */
int
cave_medal_limit (CaveMedal medal, int author_ticks)
{
  int seconds = author_ticks / CAVE_TICK_RATE;

  return (MAX (seconds * medals[medal].percent / 100, seconds + (int) medal) + 1) * CAVE_TICK_RATE -
         1;
}

CaveMedal
cave_medal_for (int ticks, int author_ticks)
{
  CaveMedal medal = CAVE_MEDAL_GOLD;

  while (medal != CAVE_MEDAL_NONE && ticks > cave_medal_limit (medal, author_ticks))
    medal++;

  return medal;
}

const char *
cave_medal_title (CaveMedal medal)
{
  return _ (medals[medal].title);
}
