/* A report in the words that the editor and the tool share. */
#include "analyze/report/report.h"

#include <glib/gi18n.h>

#include "analyze/report/floor-jumps.h"

char *
cave_report_describe_win_rate (const CaveReport *self)
{
  /* Neither 0 nor 100 unless it is so. */
  double percent = 100 * self->win_rate;

  return g_strdup_printf (_ ("%.0f%% won"),
                          percent > 0 && percent < 100 ? CLAMP (percent, 1, 99) : percent);
}

char *
cave_report_describe_margin (const CaveReport *self)
{
  /* Translators: the range that the true win rate is likely to be in. */
  return g_strdup_printf (_ ("Allowing for luck: %.0f to %.0f%%"),
                          floor (100 * self->least_win_rate), ceil (100 * self->most_win_rate));
}

char *
cave_report_describe_outcomes (const CaveReport *self)
{
  return g_strdup_printf (_ ("Wins: %d · Deaths: %d · Stuck: %d"), self->outcomes[CAVE_OUTCOME_WON],
                          self->outcomes[CAVE_OUTCOME_DIED], self->outcomes[CAVE_OUTCOME_STUCK]);
}

char *
cave_report_describe_time (const CaveReport *self)
{
  gboolean has_won = self->win_rate > 0;
  g_autofree char *time = cave_format_ticks (
    (int) ((has_won ? self->median_win_seconds : self->median_seconds) * CAVE_TICK_RATE));

  return g_strdup_printf (has_won ? _ ("The median win takes %s.") : _ ("The median run lasts %s."),
                          time);
}

char *
cave_floor_report_describe_shop (const CaveFloorReport *self)
{
  const CaveStint *mean = &self->mean;

  if (mean->wares == 0)
    return NULL;

  /* Translators: the averages of many visits to a shop. */
  return g_strdup_printf (_ ("Coins: %.0f · Price of an item: %.0f · Bought: %.1f of %.0f"),
                          mean->purse + mean->earned, mean->prices / mean->wares, mean->bought,
                          mean->wares);
}

char *
cave_report_describe_tightest_jump (const CaveReport *self)
{
  const CaveFloorReport *tightest = NULL;
  g_autofree char *window = NULL;

  for (guint i = 0; i < self->floors->len; i++)
    {
      const CaveFloorReport *floor = &g_array_index (self->floors, CaveFloorReport, i);

      if (floor->tightest_jump_ms > 0 &&
          (tightest == NULL || floor->tightest_jump_ms < tightest->tightest_jump_ms))
        tightest = floor;
    }

  if (tightest == NULL)
    return NULL;

  window = cave_describe_window (tightest->tightest_jump_ms);
  return g_strdup_printf (_ ("The tightest jump, on floor %d, allows %s."), tightest->number,
                          window);
}

char *
cave_floor_report_describe_jump (const CaveFloorReport *self)
{
  g_autofree char *window = cave_describe_window (self->tightest_jump_ms);

  return self->tightest_jump_ms > 0 ? g_strdup_printf (_ ("Tightest jump: %s"), window) : NULL;
}

char *
cave_report_describe_builds (const CaveReport *self)
{
  /* Translators: a build is the set of items that a run ends with. */
  return g_strdup_printf (_ ("Different builds: %d of %d"), self->builds, self->plays);
}

char *
cave_find_describe (const CaveFind *find)
{
  if (find->plays == 0)
    return g_strdup_printf (_ ("Taken: %d of %d"), find->taken, find->offered);

  /* Translators: how often an item was taken when on offer, and how the runs with it ended. */
  return g_strdup_printf (_ ("Taken: %d of %d · Won: %d of %d"), find->taken, find->offered,
                          find->wins, find->plays);
}

const char *
cave_report_verdict (const CaveReport *self)
{
  return self->outcomes[CAVE_OUTCOME_WON] > 0
           ? _ ("It can be finished: the bot did.")
           : _ ("Not proven: the bot never finished it, but a person still might.");
}

char *
cave_cause_describe (CaveCause cause)
{
  if (cause.attacker == NULL)
    return g_strdup (cause.harm != NULL ? _ (cause.harm->title) : _ ("Gave up"));

  /* Translators: a kind of enemy, and how it hurt the player. */
  return g_strdup_printf (cause.harm == &cave_harm_shot    ? _ ("%s’s shots")
                          : cause.harm == &cave_harm_blast ? _ ("%s’s blasts")
                          : cause.harm == &cave_harm_slick ? _ ("%s’s foul ground")
                                                           : _ ("%s’s blows"),
                          cause.title);
}

char *
cave_mishap_describe (const CaveMishap *mishap)
{
  g_autofree char *cause = cave_cause_describe (mishap->cause);

  return cave_mishap_is_death (mishap) ? g_strdup_printf (_ ("Death: %s"), cause)
                                       : g_steal_pointer (&cause);
}

const char *
cave_harm_name (const CaveHarm *harm)
{
  return harm != NULL ? harm->name : "none";
}
