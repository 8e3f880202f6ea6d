#include "card/rating.h"

#include <glib/gi18n.h>

#include "analyze/report/playtest.h"
#include "base/abandon.h"

#define MOST_PLAYS 20
#define PLAYS_IN_A_ROUND (g_get_num_processors () >= 4 ? 4 : 2)
/* No round is begun after the first of these, and one is given up at the second. */
#define TIME_ENOUGH (8 * G_TIME_SPAN_SECOND)
#define TIME_UP (30 * G_TIME_SPAN_SECOND)
#define GLANCE (50 * G_TIME_SPAN_MILLISECOND)

static const struct
{
  const char *title;
  int least_percent; /* Of the plays that are won. */
} strengths[CAVE_STRONGEST_RATING + 1] = {
  { N_ ("Not Rated") },
  /* Translators: this and the next four rate a dungeon's difficulty as if it were a cheese. */
  { N_ ("Mild"), 90 },
  { N_ ("Mellow"), 70 },
  { N_ ("Sharp"), 40 },
  { N_ ("Extra Sharp"), 1 },
  { N_ ("Eye-Watering"), 0 },
};

typedef struct
{
  CavePlaytest *playtest;
  GCancellable *stop;
  GAsyncQueue *done;
} Trial;

static gpointer
play (gpointer data)
{
  Trial *trial = data;

  cave_playtest_run (trial->playtest, g_get_num_processors (), trial->stop);
  g_async_queue_push (trial->done, trial);
  return NULL;
}

/* The bot plays in another thread, so that this one can watch the clock. */
static void
play_until (CavePlaytest *playtest, gint64 deadline)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  Trial trial = { playtest, stop, done };
  GThread *thread = g_thread_try_new ("rating", play, &trial, NULL);

  if (thread == NULL)
    return;

  while (g_async_queue_timeout_pop (done, GLANCE) == NULL)
    if (cave_is_abandoned () || g_get_monotonic_time () > deadline)
      g_cancellable_cancel (stop);

  g_thread_join (thread);
}

/* Adds to the count of each outcome. FALSE if it could not be played. */
static gboolean
play_round (const CaveDungeon *dungeon, int first_play, gint64 deadline, int *outcomes)
{
  CavePlan plan = { .plays = PLAYS_IN_A_ROUND,
                    .seed = 1 + (guint64) first_play,
                    .skill = &cave_skills[CAVE_SKILL_AVERAGE],
                    .has_no_maps = TRUE };
  g_autoptr (CavePlaytest) playtest = cave_playtest_new (dungeon, &plan, NULL);
  const CaveReport *report;

  if (playtest == NULL)
    return FALSE;

  play_until (playtest, deadline);
  report = cave_playtest_get_report (playtest);
  for (int i = 0; report != NULL && i < CAVE_N_OUTCOMES; i++)
    outcomes[i] += report->outcomes[i];

  return report != NULL;
}

CaveRating
cave_rate_dungeon (const CaveDungeon *dungeon)
{
  gint64 start = g_get_monotonic_time ();
  int outcomes[CAVE_N_OUTCOMES] = { 0 };
  CaveRating rating = { 0 };

  while (rating.plays < MOST_PLAYS && g_get_monotonic_time () < start + TIME_ENOUGH &&
         !cave_is_abandoned () && play_round (dungeon, rating.plays, start + TIME_UP, outcomes))
    rating.plays += PLAYS_IN_A_ROUND;

  rating.wins = outcomes[CAVE_OUTCOME_WON];

  /* What the bot cannot find its way through may be easy for a person. */
  if (rating.plays == 0 || (rating.wins == 0 && outcomes[CAVE_OUTCOME_STUCK] > rating.plays / 2))
    return rating;

  do
    rating.strength++;
  while (100 * rating.wins < strengths[rating.strength].least_percent * rating.plays);

  return rating;
}

const char *
cave_rating_title (const CaveRating *self)
{
  return self->plays > 0 && self->strength == 0 ? _ ("Baffling")
                                                : _ (strengths[self->strength].title);
}

char *
cave_rating_describe (const CaveRating *self)
{
  if (self->plays == 0)
    return g_strdup (_ ("The bot gives no verdict"));
  if (self->strength == 0)
    return g_strdup (_ ("The bot finds no way through"));

  return g_strdup_printf (_ ("The bot wins %d of %d"), self->wins, self->plays);
}
