#include "card/rating.h"

#include <glib/gi18n.h>

#include "analyze/report/playtest.h"
#include "base/abandon.h"

#define PLAYS 20
#define PATIENCE (30 * G_TIME_SPAN_SECOND)
#define GLANCE (50 * G_TIME_SPAN_MILLISECOND)

static const struct
{
  const char *title;
  int least_wins;
} strengths[CAVE_STRONGEST_RATING + 1] = {
  { N_ ("Not Rated") },
  /* Translators: this and the next four rate a dungeon's difficulty as if it were a cheese. */
  { N_ ("Mild"), 18 },
  { N_ ("Mellow"), 14 },
  { N_ ("Sharp"), 8 },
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
play_in_time (CavePlaytest *playtest)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GAsyncQueue) done = g_async_queue_new ();
  Trial trial = { playtest, stop, done };
  GThread *thread = g_thread_try_new ("rating", play, &trial, NULL);
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  if (thread == NULL)
    return;

  while (g_async_queue_timeout_pop (done, GLANCE) == NULL)
    if (cave_is_abandoned () || g_get_monotonic_time () > deadline)
      g_cancellable_cancel (stop);

  g_thread_join (thread);
}

CaveRating
cave_rate_dungeon (const CaveDungeon *dungeon)
{
  CavePlan plan = {
    .plays = PLAYS, .seed = 1, .skill = &cave_skills[CAVE_SKILL_AVERAGE], .has_no_maps = TRUE
  };
  g_autoptr (CavePlaytest) playtest = cave_playtest_new (dungeon, &plan, NULL);
  const CaveReport *report;
  CaveRating rating = { PLAYS, .strength = 1 };

  if (playtest != NULL)
    play_in_time (playtest);

  report = playtest != NULL ? cave_playtest_get_report (playtest) : NULL;
  if (report == NULL)
    return (CaveRating){ 0 };

  rating.wins = report->outcomes[CAVE_OUTCOME_WON];
  while (rating.wins < strengths[rating.strength].least_wins)
    rating.strength++;

  /* What the bot cannot find its way through may be easy for a person. */
  if (report->outcomes[CAVE_OUTCOME_STUCK] > PLAYS / 2)
    rating.strength = 0;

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
    return g_strdup (_ ("The bot could not play it"));
  if (self->strength == 0)
    return g_strdup (_ ("The bot finds no way through"));

  return g_strdup_printf (_ ("The bot wins %d of %d"), self->wins, self->plays);
}
