#include "base/worker.h"

/* A job on its way through the other thread. The task owns it. */
typedef struct
{
  CaveWorker *worker; /* NULL once that is freed, or has taken the job. */
  const CaveWork *work;
  gpointer job;
  GCancellable *cancellable;
  gboolean is_done; /* Under the mutex below. */
} Pending;

struct _CaveWorker
{
  const CaveWork *work;
  gpointer owner;
  guint delay, timeout;
  Pending *pending;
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
schedule (CaveWorker *self)
{
  if (self->is_requested && self->pending == NULL && self->timeout == 0)
    self->timeout = g_timeout_add_once (self->delay, start, self);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Pending *pending = data;

  g_cancellable_push_current (cancellable);
  pending->work->work (pending->job);
  g_cancellable_pop_current (cancellable);

  g_mutex_lock (&running.mutex);
  pending->is_done = TRUE;
  running.count--;
  g_cond_broadcast (&running.changed);
  g_mutex_unlock (&running.mutex);

  g_task_return_boolean (task, TRUE);
}

static void
finish_job (Pending *pending)
{
  CaveWorker *self = g_steal_pointer (&pending->worker);
  gpointer job = g_steal_pointer (&pending->job);
  const CaveWork *work = pending->work;

  /* Finishing comes last, since it may free the worker. */
  if (self != NULL)
    {
      self->pending = NULL;
      schedule (self);
      work->finish (self->owner, job);
    }

  if (job != NULL && work->free != NULL)
    work->free (job);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer pending)
{
  finish_job (pending);
}

static void
start (gpointer data)
{
  CaveWorker *self = data;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = NULL;
  gpointer job;

  self->timeout = 0;
  self->is_requested = FALSE;
  job = self->work->prepare (self->owner);
  if (job == NULL)
    return;

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->pending = g_memdup2 (&(Pending){ self, self->work, job, cancellable }, sizeof (Pending));
  task = g_task_new (NULL, cancellable, on_done, self->pending);
  g_task_set_task_data (task, self->pending, g_free);

  g_mutex_lock (&running.mutex);
  running.count++;
  g_mutex_unlock (&running.mutex);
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
  if (self->pending != NULL)
    {
      self->pending->worker = NULL;
      g_cancellable_cancel (self->pending->cancellable);
    }

  g_free (self);
}

void
cave_worker_request (CaveWorker *self)
{
  self->is_requested = TRUE;
  schedule (self);
}

void
cave_worker_abandon (CaveWorker *self)
{
  if (self->pending != NULL)
    g_cancellable_cancel (self->pending->cancellable);
}

gboolean
cave_worker_is_busy (const CaveWorker *self)
{
  return self->is_requested || self->pending != NULL;
}

void
cave_worker_start (CaveWorker *self)
{
  self->is_requested = TRUE;
  if (self->pending != NULL)
    return;

  g_clear_handle_id (&self->timeout, g_source_remove);
  start (self);
}

gboolean
cave_worker_wait (CaveWorker *self, gint64 deadline)
{
  gboolean is_done;

  if (self->pending == NULL)
    return TRUE;

  g_mutex_lock (&running.mutex);
  while (!self->pending->is_done && g_cond_wait_until (&running.changed, &running.mutex, deadline))
    continue;
  is_done = self->pending->is_done;
  g_mutex_unlock (&running.mutex);

  if (is_done)
    finish_job (self->pending);

  return is_done;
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
