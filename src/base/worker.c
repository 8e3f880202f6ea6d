#include "base/worker.h"

/* A job on its way through the other thread. The task owns it. */
typedef struct
{
  CaveWorker *worker; /* NULL once that is freed, or has taken the job. */
  const CaveWork *work;
  gpointer job;
  GCancellable *cancellable;
  gboolean is_done; /* Under the mutex below. */
} Shift;

struct _CaveWorker
{
  const CaveWork *work;
  gpointer owner;
  guint delay, timeout;
  Shift *shift;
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
  if (self->is_requested && self->shift == NULL && self->timeout == 0)
    self->timeout = g_timeout_add_once (self->delay, start, self);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Shift *shift = data;

  g_cancellable_push_current (cancellable);
  shift->work->work (shift->job);
  g_cancellable_pop_current (cancellable);

  g_mutex_lock (&running.mutex);
  shift->is_done = TRUE;
  running.count--;
  g_cond_broadcast (&running.changed);
  g_mutex_unlock (&running.mutex);

  g_task_return_boolean (task, TRUE);
}

static void
end_shift (Shift *shift)
{
  CaveWorker *self = g_steal_pointer (&shift->worker);
  gpointer job = g_steal_pointer (&shift->job);
  const CaveWork *work = shift->work;

  /* Finishing comes last, since it may free the worker. */
  if (self != NULL)
    {
      self->shift = NULL;
      schedule (self);
      work->finish (self->owner, job);
    }

  if (job != NULL && work->free != NULL)
    work->free (job);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer shift)
{
  end_shift (shift);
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
  self->shift = g_memdup2 (&(Shift){ self, self->work, job, cancellable }, sizeof (Shift));
  task = g_task_new (NULL, cancellable, on_done, self->shift);
  g_task_set_task_data (task, self->shift, g_free);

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
  if (self->shift != NULL)
    {
      self->shift->worker = NULL;
      g_cancellable_cancel (self->shift->cancellable);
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
  if (self->shift != NULL)
    g_cancellable_cancel (self->shift->cancellable);
}

gboolean
cave_worker_is_busy (const CaveWorker *self)
{
  return self->is_requested || self->shift != NULL;
}

void
cave_worker_start (CaveWorker *self)
{
  self->is_requested = TRUE;
  if (self->shift != NULL)
    return;

  g_clear_handle_id (&self->timeout, g_source_remove);
  start (self);
}

gboolean
cave_worker_wait (CaveWorker *self, gint64 deadline)
{
  gboolean is_done;

  if (self->shift == NULL)
    return TRUE;

  g_mutex_lock (&running.mutex);
  while (!self->shift->is_done && g_cond_wait_until (&running.changed, &running.mutex, deadline))
    continue;
  is_done = self->shift->is_done;
  g_mutex_unlock (&running.mutex);

  if (is_done)
    end_shift (self->shift);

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
