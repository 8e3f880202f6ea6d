#include "render/pixels/raster-queue.h"

static gint n_busy;

gpointer
cave_raster_job_new (const CaveRasterJobClass *klass)
{
  CaveRasterJob *self = g_atomic_rc_box_alloc0 (klass->size);

  self->klass = klass;
  g_mutex_init (&self->lock);
  g_cond_init (&self->made);
  return self;
}

gpointer
cave_raster_job_ref (gpointer job)
{
  return g_atomic_rc_box_acquire (job);
}

static void
clear (gpointer job)
{
  CaveRasterJob *self = job;

  self->klass->clear (self);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->made);
}

void
cave_raster_job_unref (gpointer job)
{
  g_atomic_rc_box_release_full (job, clear);
}

void
cave_raster_job_abandon (gpointer job)
{
  g_atomic_int_set (&((CaveRasterJob *) job)->is_abandoned, TRUE);
  cave_raster_job_unref (job);
}

gpointer
cave_raster_job_finish (gpointer job)
{
  CaveRasterJob *self = job;

  if (cave_raster_job_is_made (self))
    return self;

  g_mutex_lock (&self->lock);

  if (!self->is_begun)
    {
      self->is_begun = TRUE;
      g_mutex_unlock (&self->lock);
      self->klass->make (self);
      g_mutex_lock (&self->lock);
      g_atomic_int_set (&self->is_made, TRUE);
      g_cond_broadcast (&self->made);
    }

  while (!cave_raster_job_is_made (self))
    g_cond_wait (&self->made, &self->lock);

  g_mutex_unlock (&self->lock);
  return self;
}

static void
run_job (gpointer job, gpointer is_closing)
{
  if (!g_atomic_int_get ((gboolean *) is_closing) &&
      !g_atomic_int_get (&((CaveRasterJob *) job)->is_abandoned))
    {
      g_atomic_int_inc (&n_busy);
      cave_raster_job_finish (job);
      g_atomic_int_add (&n_busy, -1);
    }

  cave_raster_job_unref (job);
}

int
cave_raster_queues_count_busy (void)
{
  return g_atomic_int_get (&n_busy);
}

CaveRasterQueue *
cave_raster_queue_new (void)
{
  return g_thread_pool_new (run_job, g_new0 (gboolean, 1), 1, FALSE, NULL);
}

/* The queue is run to its end, since a pool that is stopped at once leaks the job that its thread
 * has just taken. */
void
cave_raster_queue_free (CaveRasterQueue *self)
{
  g_autofree gboolean *is_closing = self->user_data;

  g_atomic_int_set (is_closing, TRUE);
  g_thread_pool_free (self, FALSE, TRUE);
}

gboolean
cave_raster_queue_order (CaveRasterQueue *self, gpointer job)
{
  if (cave_raster_job_is_made (job))
    return TRUE;

  if (!((CaveRasterJob *) job)->is_ordered)
    g_thread_pool_push (self, cave_raster_job_ref (job), NULL);

  ((CaveRasterJob *) job)->is_ordered = TRUE;
  return FALSE;
}

gboolean
cave_raster_queue_rush (CaveRasterQueue *self, gpointer job)
{
  if (cave_raster_queue_order (self, job))
    return TRUE;

  /* Once, since the queue is searched for it. */
  if (!((CaveRasterJob *) job)->is_rushed)
    g_thread_pool_move_to_front (self, job);

  ((CaveRasterJob *) job)->is_rushed = TRUE;
  return FALSE;
}

gboolean
cave_raster_queue_await (CaveRasterQueue *self, gpointer job, gint64 deadline)
{
  CaveRasterJob *awaited = job;

  if (deadline == CAVE_NO_DEADLINE)
    cave_raster_job_finish (job);
  else if (!cave_raster_queue_rush (self, job) && g_get_monotonic_time () < deadline)
    {
      g_mutex_lock (&awaited->lock);
      while (!cave_raster_job_is_made (job) &&
             g_cond_wait_until (&awaited->made, &awaited->lock, deadline))
        continue;
      g_mutex_unlock (&awaited->lock);
    }

  return cave_raster_job_is_made (job);
}
