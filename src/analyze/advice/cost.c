#include "analyze/advice/cost.h"

#include "analyze/report/report.h"
#include "base/abandon.h"

#define FEWEST_PLAYS 16
#define MOST_PLAYS 200
#define FINE_MARGIN 0.02
/* In ticks. Long plays settle for fewer: this is about ten seconds of work. */
#define MOST_TICKS 2000000

struct _CaveTrialCost
{
  CaveDungeon *trial;
  guint64 hash;
  gboolean is_checked, is_unplayable;
  GArray *losses; /* A double for each play. */
  int wins;
  gint64 ticks;
};

CaveTrialCost *
cave_trial_cost_new (CaveDungeon *trial)
{
  CaveTrialCost *self = g_new (CaveTrialCost, 1);

  *self = (CaveTrialCost){ trial, cave_record_hash (trial),
                           .losses = g_array_new (FALSE, FALSE, sizeof (double)) };
  return self;
}

void
cave_trial_cost_free (CaveTrialCost *self)
{
  cave_record_free (self->trial);
  g_array_unref (self->losses);
  g_free (self);
}

gboolean
cave_trial_cost_is_of_same_trial (const CaveTrialCost *self, const CaveTrialCost *other)
{
  return self->hash == other->hash;
}

/* The first run checks the trial, and gives it what it needs of the library. */
static CaveRun *
start_run (CaveTrialCost *self)
{
  guint64 seed = self->losses->len + 1;
  CaveRun *run;

  if (self->is_checked)
    return cave_run_new_unchecked (self->trial, seed, 1);

  run = cave_run_new (self->trial, seed, 1, NULL);
  self->is_checked = run != NULL;
  self->is_unplayable = run == NULL;
  if (run != NULL)
    {
      cave_record_free (self->trial);
      self->trial = cave_record_copy (run->dungeon);
    }

  return run;
}

void
cave_trial_cost_play (CaveTrialCost *self)
{
  g_autoptr (CaveRun) run = start_run (self);
  g_auto (CaveAttempt) attempt = { 0 };

  if (run == NULL)
    return;

  if (run->dungeon->needs_two)
    cave_run_equip (run, 1, NULL, NULL);

  cave_run_stop_recording (run);
  cave_attempt_play (&attempt, run,
                     &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_AVERAGE], 1,
                                   .cancellable = g_cancellable_get_current () });
  if (cave_is_abandoned ())
    return;

  g_array_append_val (self->losses, cave_attempt_find_stint (&attempt, 1)->health_lost);
  self->wins += attempt.outcome == CAVE_OUTCOME_WON;
  self->ticks += attempt.ticks;
}

int
cave_trial_cost_count_plays (const CaveTrialCost *self)
{
  return (int) self->losses->len;
}

/* Of the first `count` losses, less those of `base` if there is one. */
static CaveEstimate
estimate (const GArray *losses, const GArray *base, guint count)
{
  double sum = 0, squares = 0, variance;

  for (guint i = 0; i < count; i++)
    {
      double loss =
        g_array_index (losses, double, i) - (base != NULL ? g_array_index (base, double, i) : 0);

      sum += loss;
      squares += loss * loss;
    }

  if (count < 2)
    return (CaveEstimate){ sum, 1 };

  /* The second term follows Student's t, which is wider for a few plays. */
  variance = MAX (squares - sum * sum / count, 0) / (count - 1);
  return (CaveEstimate){ sum / count,
                         (CAVE_CONFIDENCE + 2.4 / (count - 1.77)) * sqrt (variance / count) };
}

CaveEstimate
cave_trial_cost_estimate (const CaveTrialCost *self)
{
  return estimate (self->losses, NULL, self->losses->len);
}

CaveEstimate
cave_trial_cost_compare (const CaveTrialCost *self, const CaveTrialCost *before)
{
  return estimate (self->losses, before->losses, MIN (self->losses->len, before->losses->len));
}

gboolean
cave_trial_cost_is_exhausted (const CaveTrialCost *self)
{
  return self->is_unplayable || self->losses->len >= MOST_PLAYS || self->ticks >= MOST_TICKS;
}

gboolean
cave_trial_cost_is_settled (const CaveTrialCost *self)
{
  return cave_trial_cost_is_exhausted (self) ||
         (self->losses->len >= FEWEST_PLAYS &&
          cave_trial_cost_estimate (self).margin <= FINE_MARGIN);
}

double
cave_trial_cost_win_rate (const CaveTrialCost *self)
{
  return (double) self->wins / self->losses->len;
}
