/* The win rate falls along a logistic curve as the logarithm of the difficulty rises. Each small
 * batch of plays reweighs every such curve, and the next batch is played where the curves, so
 * weighed, meet the wanted rate. So the plays gather where they tell most. */
#include "analyze/advice/tuning.h"

#include <glib/gi18n.h>

#define BATCH 20
#define N_CROSSINGS 401
/* No curve is sure of a win or a loss, since traps and jumps take no notice of the difficulty. */
#define DOUBT 0.02

static const double slopes[] = { 1, 2, 4, 8, 16 };

/* The logarithm of each curve's weight. */
typedef double Belief[N_CROSSINGS][G_N_ELEMENTS (slopes)];

/* The logarithm of the difficulty at which those curves have the wanted rate. */
static double
crossing_at (int index)
{
  double least = log (CAVE_LEAST_DIFFICULTY), most = log (CAVE_MOST_DIFFICULTY);

  return least + (most - least) * index / (N_CROSSINGS - 1);
}

static void
reweigh (Belief belief, double wanted, double difficulty, int wins)
{
  for (int i = 0; i < N_CROSSINGS; i++)
    for (guint j = 0; j < G_N_ELEMENTS (slopes); j++)
      {
        double odds =
          wanted / (1 - wanted) * exp (slopes[j] * (crossing_at (i) - log (difficulty)));
        double rate =
          CLAMP (odds / (1 + odds), MIN (DOUBT, wanted / 2), 1 - MIN (DOUBT, (1 - wanted) / 2));

        belief[i][j] += wins * log (rate) + (BATCH - wins) * log (1 - rate);
      }
}

/* The median, to the two or three figures that a designer would type. */
static double
find_likeliest (Belief belief)
{
  double weights[N_CROSSINGS] = { 0 }, most = -G_MAXDOUBLE, half = 0, difficulty, scale;
  int median = 0;

  for (int i = 0; i < N_CROSSINGS; i++)
    for (guint j = 0; j < G_N_ELEMENTS (slopes); j++)
      most = MAX (most, belief[i][j]);

  for (int i = 0; i < N_CROSSINGS; i++)
    {
      for (guint j = 0; j < G_N_ELEMENTS (slopes); j++)
        weights[i] += exp (belief[i][j] - most);

      half += weights[i] / 2;
    }

  while ((half -= weights[median]) > 0 && median < N_CROSSINGS - 1)
    median++;

  difficulty = exp (crossing_at (median));
  scale = difficulty < 5 ? 100 : 10;
  return round (difficulty * scale) / scale;
}

gpointer
cave_tuning_find_subject (const CaveDungeon *dungeon, const CaveTuningTask *task)
{
  CaveFloor *floor = cave_dungeon_floor (dungeon, task->plan.floor);

  if (floor == NULL)
    return (gpointer) dungeon;

  return task->room == CAVE_WHOLE_FLOOR ? floor : floor->rooms->pdata[task->room];
}

typedef struct
{
  CaveDungeon *dungeon; /* A copy, or a room's trial. */
  CaveTuningTask task;  /* As it applies to that. Its seed is the next that is fresh. */
  GCancellable *cancellable;
} Tuner;

static double *
find_difficulty (const Tuner *self)
{
  gpointer subject = cave_tuning_find_subject (self->dungeon, &self->task);

  return G_STRUCT_MEMBER_P (subject, cave_record_field (subject, "difficulty")->offset);
}

static CavePlaytest *
play (Tuner *self, double difficulty, int plays, GError **error)
{
  g_autoptr (CavePlaytest) playtest = NULL;

  *find_difficulty (self) = difficulty;
  self->task.plan.plays = plays;
  self->task.plan.has_no_maps = TRUE;
  playtest = cave_playtest_new (self->dungeon, &self->task.plan, error);
  if (playtest == NULL)
    return NULL;

  cave_playtest_run (playtest, self->task.n_threads, self->cancellable);
  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return NULL;

  self->task.plan.seed += (guint64) plays;
  if (self->task.progress != NULL)
    g_atomic_int_add (self->task.progress, plays);

  return g_steal_pointer (&playtest);
}

/* At the end of the range, only a rate that may really be the wanted one will do. Elsewhere the
 * search has had its own luck, so the margin is wider. */
static gboolean
bears_out (const CaveReport *report, double wanted, gboolean is_at_an_end)
{
  double deviation = sqrt (wanted * (1 - wanted) / report->plays);

  return fabs (report->win_rate - wanted) <= (is_at_an_end ? 1 : 3) * deviation;
}

static gboolean
search (Tuner *self, CaveTuning *tuning, GError **error)
{
  g_autoptr (CavePlaytest) confirming = NULL;
  const CaveReport *report;
  Belief belief = { 0 };

  tuning->before = tuning->after = *find_difficulty (self);
  for (int played = 0; played < CAVE_TUNING_PLAYS; played += BATCH)
    {
      g_autoptr (CavePlaytest) batch = play (self, tuning->after, BATCH, error);

      if (batch == NULL)
        return FALSE;

      reweigh (belief, self->task.win_rate, tuning->after,
               cave_playtest_get_report (batch)->outcomes[CAVE_OUTCOME_WON]);
      tuning->after = find_likeliest (belief);
    }

  confirming = play (self, tuning->after, CAVE_CONFIRMING_PLAYS, error);
  if (confirming == NULL)
    return FALSE;

  report = cave_playtest_get_report (confirming);
  tuning->is_at_an_end =
    tuning->after < 1.2 * CAVE_LEAST_DIFFICULTY || 1.2 * tuning->after > CAVE_MOST_DIFFICULTY;
  tuning->is_reached = bears_out (report, self->task.win_rate, tuning->is_at_an_end);
  tuning->win_rate = report->win_rate;
  tuning->least_win_rate = report->least_win_rate;
  tuning->most_win_rate = report->most_win_rate;
  return TRUE;
}

gboolean
cave_tune (const CaveDungeon *dungeon, const CaveTuningTask *task, CaveTuning *tuning,
           GCancellable *cancellable, GError **error)
{
  int number = task->plan.floor;
  g_autoptr (CaveDungeon) own =
    task->room == CAVE_WHOLE_FLOOR
      ? cave_record_copy (dungeon)
      : cave_room_trial_new (dungeon, number, cave_dungeon_floor (dungeon, number), task->room);
  Tuner self = { own, *task, cancellable };

  if (own == NULL)
    {
      g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
                           _ ("The room has no space to stand in"));
      return FALSE;
    }

  if (task->room != CAVE_WHOLE_FLOOR)
    {
      self.task.plan.floor = 1;
      self.task.room = 0;
    }

  return search (&self, tuning, error);
}

char *
cave_tuning_describe (const CaveTuning *self, double wanted_rate)
{
  if (!self->is_reached)
    return g_strdup_printf (_ ("No difficulty was found at which the bot wins %.0f%%. The nearest "
                               "was %.0f%%, at a difficulty of %g."),
                            100 * wanted_rate, 100 * self->win_rate, self->after);

  return g_strdup_printf (
    _ ("With a difficulty of %g in place of %g, the bot won %.0f%% of %d fresh "
       "plays. Allowing for luck: %.0f to %.0f%%."),
    self->after, self->before, 100 * self->win_rate, CAVE_CONFIRMING_PLAYS,
    floor (100 * self->least_win_rate), ceil (100 * self->most_win_rate));
}
