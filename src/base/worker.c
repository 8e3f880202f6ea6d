#include "base/worker.h"

struct _CaveWorker
{
  const CaveWork *work;
  gpointer owner; /* NULL once the worker only waits for its last job. */
  guint delay, timeout;
  gpointer job;
  gboolean is_requested;
};

#define LONGEST_WAIT (5 * G_TIME_SPAN_SECOND)

/* The jobs that are in other threads. */
static struct
{
  GMutex mutex;
  GCond changed;
  int count;
} running;

static void start (gpointer data);

static void
count_running (int change)
{
  g_mutex_lock (&running.mutex);
  running.count += change;
  g_cond_broadcast (&running.changed);
  g_mutex_unlock (&running.mutex);
}

static void
schedule (CaveWorker *self)
{
  if (self->is_requested && self->job == NULL && self->timeout == 0)
    self->timeout = g_timeout_add_once (self->delay, start, self);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const CaveWorker *self = data;

  self->work->work (self->job);
  count_running (-1);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  CaveWorker *self = data;
  gpointer job = g_steal_pointer (&self->job), owner = self->owner;
  const CaveWork *work = self->work;

  /* Finishing comes last, since it may free the worker. */
  if (owner != NULL)
    {
      schedule (self);
      work->finish (owner, job);
    }
  else
    g_free (self);

  work->free (job);
}

static void
start (gpointer data)
{
  CaveWorker *self = data;
  g_autoptr (GTask) task = NULL;

  self->timeout = 0;
  self->is_requested = FALSE;
  self->job = self->work->prepare (self->owner);
  if (self->job == NULL)
    return;

  g_clear_handle_id (&self->timeout, g_source_remove);
  task = g_task_new (NULL, NULL, on_done, self);
  g_task_set_task_data (task, self, NULL);
  count_running (1);
  g_task_run_in_thread (task, work_in_thread);
}

CaveWorker *
cave_worker_new (const CaveWork *work, gpointer owner, guint delay)
{
  CaveWorker *self = g_new (CaveWorker, 1);

  *self = (CaveWorker){ work, owner, delay };
  return self;
}

void
cave_worker_free (CaveWorker *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->owner = NULL;
  if (self->job == NULL)
    g_free (self);
}

void
cave_worker_request (CaveWorker *self)
{
  self->is_requested = TRUE;
  schedule (self);
}

gboolean
cave_worker_is_busy (const CaveWorker *self)
{
  return self->is_requested || self->job != NULL;
}

void
cave_workers_wait (void)
{
  gint64 deadline = g_get_monotonic_time () + LONGEST_WAIT;

  g_mutex_lock (&running.mutex);
  while (running.count > 0 && g_cond_wait_until (&running.changed, &running.mutex, deadline))
    continue;
  g_mutex_unlock (&running.mutex);
}
