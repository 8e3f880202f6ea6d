/* How fast the bot plays, and how soon a replay is sought in. */
#include "analyze/report/playtest.h"
#include "run/playback.h"
#include "timing.h"

#define PLAYS 40
#define HALF_AN_HOUR (30 * 60 * CAVE_TICK_RATE)
#define SEEKS 500
#define LONGEST_SEEK 100

struct _Bench
{
  CaveDungeon *expedition;
  CavePlaytest *playtest;
  guint n_threads;
  CavePlayback *playback;
  CaveRandom random;
  int tick;
};

static void
plan (Bench *bench)
{
  g_clear_pointer (&bench->playtest, cave_playtest_unref);
  bench->playtest = cave_playtest_new (
    bench->expedition, &(CavePlan){ 0, PLAYS, 1, &cave_skills[CAVE_SKILL_EXPERT] }, NULL);
}

static void
play (Bench *bench)
{
  cave_playtest_run (bench->playtest, bench->n_threads, NULL);
}

static void
time_the_bot (Bench *bench)
{
  double one, two;

  bench->n_threads = 1;
  one = measure (bench, 3, plan, play);
  bench->n_threads = 2;
  two = measure (bench, 3, plan, play);

  report ("40 plays of the Expedition by the expert, in one thread", one, "The time that they last",
          (double) cave_playtest_get_report (bench->playtest)->ticks * CAVE_TICK_SECONDS * 1000);
  report ("The same in two threads", two, "In one", one);
}

/* Of the Expedition, with all but its last floor three times over. */
static CaveReplay *
record_half_an_hour (const CaveDungeon *expedition)
{
  g_autoptr (CaveDungeon) longer = cave_record_copy (expedition);
  guint lap = longer->floors->len - 1;

  for (guint i = lap; i < 3 * lap; i++)
    g_ptr_array_insert (longer->floors, (int) i, cave_record_copy (longer->floors->pdata[i - lap]));

  for (guint64 seed = 1;; seed++)
    {
      g_autoptr (CaveRun) run = cave_run_new (longer, seed, 1, NULL);
      g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], seed);

      while (run->tick < HALF_AN_HOUR && cave_run_status (run) == CAVE_RUN_PLAYING)
        {
          CaveCommand command = cave_bot_decide (bot, run->world);

          cave_run_step (run, &command);
        }

      if (run->tick == HALF_AN_HOUR)
        return cave_replay_new (run);
    }
}

static void
pick_a_tick (Bench *bench)
{
  bench->tick = cave_random_between (&bench->random, 0, HALF_AN_HOUR);
}

static void
seek (Bench *bench)
{
  cave_playback_seek (bench->playback, bench->tick);
}

static void
time_seeking (Bench *bench)
{
  double slowest = 0;

  bench->playback = cave_playback_new (record_half_an_hour (bench->expedition), NULL, NULL);
  g_assert (cave_playback_get_flaw (bench->playback) == NULL);

  for (int i = 0; i < SEEKS; i++)
    {
      double cost = measure (bench, 1, pick_a_tick, seek);

      slowest = MAX (slowest, cost);
    }

  report ("The slowest of 500 seeks in a 30-minute replay", slowest, "The time allowed",
          LONGEST_SEEK);
}

int
main (void)
{
  Bench bench = { cave_dungeon_load ("expedition", NULL, NULL), .random = cave_random_new (1, 0) };

  time_the_bot (&bench);
  time_seeking (&bench);
  cave_playback_free (bench.playback);
  cave_playtest_unref (bench.playtest);
  cave_record_free (bench.expedition);
  return 0;
}
