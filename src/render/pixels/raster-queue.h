/* Rasterises slow things in another thread: a sheet of art, a frame cut from one, a chunk of
 * terrain. A job can be ordered before it is needed. If it is needed first, whoever needs it makes
 * it, or waits for the thread that has begun; but a window waits only until a deadline. */

#pragma once

#include <glib.h>

/* Deadlines are in monotonic time. */
#define CAVE_NO_DEADLINE G_MAXINT64

typedef struct
{
  gsize size;
  void (*make) (gpointer job);
  GDestroyNotify clear;
} CaveRasterJobClass;

/* The first member of every job. */
typedef struct
{
  const CaveRasterJobClass *klass;
  GMutex lock; /* For the next two. */
  GCond made;
  gboolean is_begun;
  gint is_made, is_abandoned;
  gboolean is_ordered, is_rushed; /* For its owner's thread alone. */
} CaveRasterJob;

/* Zeroed. `klass` is static. */
gpointer cave_raster_job_new (const CaveRasterJobClass *klass);
gpointer cave_raster_job_ref (gpointer job);
void cave_raster_job_unref (gpointer job);
/* For its owner: an order for it that has not been begun is dropped. */
void cave_raster_job_abandon (gpointer job);

/* Returns it, made. */
gpointer cave_raster_job_finish (gpointer job);

static inline gboolean
cave_raster_job_is_made (gpointer job)
{
  return g_atomic_int_get (&((CaveRasterJob *) job)->is_made);
}

/* A thread that makes jobs in turn. Freeing it drops those that it has not begun. */
typedef GThreadPool CaveRasterQueue;

CaveRasterQueue *cave_raster_queue_new (void);
void cave_raster_queue_free (CaveRasterQueue *self);

/* How many are making a job at this moment. */
int cave_raster_queues_count_busy (void);

/* Both return whether the job is made already. The second puts it at the head of the queue. */
gboolean cave_raster_queue_order (CaveRasterQueue *self, gpointer job);
gboolean cave_raster_queue_rush (CaveRasterQueue *self, gpointer job);

/* Rushes it, and returns whether it was made in time. With no deadline it is finished here, and
 * `self` may be NULL. */
gboolean cave_raster_queue_await (CaveRasterQueue *self, gpointer job, gint64 deadline);
