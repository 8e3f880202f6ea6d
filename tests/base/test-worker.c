#include "base/worker.h"
#include "kit.h"

typedef struct
{
  int input, answer, prepared, freed;
  GThread *thread;
} Owner;

typedef struct
{
  Owner *owner;
  int number;
  GThread *thread;
} Job;

static gpointer
prepare (gpointer data)
{
  Owner *owner = data;

  owner->prepared++;
  return g_memdup2 (&(Job){ owner, owner->input }, sizeof (Job));
}

static void
square (gpointer data)
{
  Job *job = data;

  job->number *= job->number;
  job->thread = g_thread_self ();
}

static void
finish (gpointer owner, gpointer job)
{
  ((Owner *) owner)->answer = ((Job *) job)->number;
  ((Owner *) owner)->thread = ((Job *) job)->thread;
}

static void
free_job (gpointer job)
{
  ((Job *) job)->owner->freed++;
  g_free (job);
}

static const CaveWork work = { prepare, square, finish, free_job };

static CaveWorker *
start_a_job (const CaveWork *kind, Owner *owner)
{
  CaveWorker *worker = cave_worker_new (kind, owner, 0);

  cave_worker_request (worker);
  while (owner->prepared == 0)
    g_main_context_iteration (NULL, TRUE);

  return worker;
}

static void
test_one_more_job_answers_all_that_is_asked_meanwhile (void)
{
  Owner owner = { 2 };
  CaveWorker *worker = start_a_job (&work, &owner);

  for (owner.input = 0; owner.input < 9; owner.input++)
    cave_worker_request (worker);
  while (cave_worker_is_busy (worker))
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (owner.answer == 81 && owner.prepared == 2 && owner.freed == 2);
  g_assert_true (owner.thread != g_thread_self ());
  cave_worker_free (worker);
}

static void
test_a_job_outlives_its_worker_unheard (void)
{
  Owner owner = { 2 };

  cave_worker_free (start_a_job (&work, &owner));
  while (owner.freed == 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (owner.answer, ==, 0);
}

static void
mark_slowly (gpointer job)
{
  g_usleep (G_USEC_PER_SEC / 20);
  ((Job *) job)->owner->answer = 1;
}

static void
test_exiting_waits_for_jobs (void)
{
  static const CaveWork slow = { prepare, mark_slowly, finish, free_job };
  Owner owner = { 0 };

  cave_worker_free (start_a_job (&slow, &owner));
  cave_workers_wait ();
  g_assert_cmpint (owner.answer, ==, 1);
  while (owner.freed == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_waiting_finishes_a_job_once (void)
{
  Owner owner = { .input = 6 };
  CaveWorker *worker = cave_worker_new (&work, &owner, 60000);

  cave_worker_start (worker);
  g_assert_true (cave_worker_wait (worker, CAVE_FOR_EVER));
  g_assert_cmpint (owner.answer, ==, 36);
  g_assert_true (owner.thread != g_thread_self () && !cave_worker_is_busy (worker));

  /* The task's own report is still to come. */
  owner.answer = 0;
  g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (owner.answer, ==, 0);
  g_assert_cmpint (owner.freed, ==, 1);
  cave_worker_free (worker);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_exiting_waits_for_jobs);
  KIT_ADD (test_one_more_job_answers_all_that_is_asked_meanwhile);
  KIT_ADD (test_a_job_outlives_its_worker_unheard);
  KIT_ADD (test_waiting_finishes_a_job_once);
  return g_test_run ();
}
