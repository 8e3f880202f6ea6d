#include "render/pixels/strips.h"

#include "render/pixels/raster-queue.h"

#define STRIP_PIXELS 100000
/* A 1080p picture has only 20 strips. */
#define MOST_THREADS 16

/* A thread that wakes late finds every strip taken, and may outlive the call. */
typedef struct
{
  CaveImage picture;
  CaveStripFunc func;
  gconstpointer data;
  int rows, count;
  gint n_taken, n_left;
  GMutex lock;
  GCond drawn;
} Job;

static gint n_threads;

static void
clear_job (gpointer job)
{
  g_mutex_clear (&((Job *) job)->lock);
  g_cond_clear (&((Job *) job)->drawn);
}

static void
take_strips (Job *job)
{
  for (int index; (index = g_atomic_int_add (&job->n_taken, 1)) < job->count;)
    {
      CaveImage strip = job->picture;

      strip.area.y = index * job->rows;
      strip.area.height = MIN (job->rows, strip.area.height - strip.area.y);
      job->func (strip, job->data);

      if (g_atomic_int_dec_and_test (&job->n_left))
        {
          g_mutex_lock (&job->lock);
          g_cond_signal (&job->drawn);
          g_mutex_unlock (&job->lock);
        }
    }
}

static void
help (gpointer job, gpointer unused)
{
  take_strips (job);
  g_atomic_rc_box_release_full (job, clear_job);
}

static int
count_cores (void)
{
  return MIN ((int) g_get_num_processors (), MOST_THREADS);
}

/* Its threads are its own, so that they sleep without a timeout. */
static GThreadPool *
get_pool (void)
{
  static gsize pool;

  if (g_once_init_enter (&pool))
    {
      g_atomic_int_set (&n_threads, count_cores ());
      g_once_init_leave (&pool, GPOINTER_TO_SIZE (g_thread_pool_new (
                                  help, NULL, MAX (count_cores () - 1, 1), TRUE, NULL)));
    }

  return GSIZE_TO_POINTER (pool);
}

void
cave_strips_set_threads (int count)
{
  count = count > 0 ? count : count_cores ();
  g_thread_pool_set_max_threads (get_pool (), MAX (count - 1, 1), NULL);
  g_atomic_int_set (&n_threads, count);
}

/* Nobody is woken for less than two strips, or to share a core with a raster queue: to wait for a
 * thread that has lost its turn in mid-strip takes longer than to draw alone. */
static void
call_for_help (Job *job)
{
  GThreadPool *pool = job->count >= 4 ? get_pool () : NULL;
  int free_cores = g_atomic_int_get (&n_threads) - cave_raster_queues_count_busy ();

  for (int i = 1; i < MIN (free_cores, job->count / 2); i++)
    g_thread_pool_push (pool, g_atomic_rc_box_acquire (job), NULL);
}

void
cave_draw_in_strips (cairo_surface_t *picture, CaveStripFunc func, gconstpointer data)
{
  Job *job = g_atomic_rc_box_new (Job);
  CaveImage image = cave_image_of (picture);
  int rows = (STRIP_PIXELS / MAX (image.area.width, 1) / 8 + 1) * 8;
  int count = (image.area.height + rows - 1) / rows;

  *job = (Job){ image, func, data, rows, count, .n_left = count };
  g_mutex_init (&job->lock);
  g_cond_init (&job->drawn);
  cairo_surface_flush (picture);
  call_for_help (job);
  take_strips (job);

  g_mutex_lock (&job->lock);
  while (g_atomic_int_get (&job->n_left) > 0)
    g_cond_wait (&job->drawn, &job->lock);
  g_mutex_unlock (&job->lock);

  g_atomic_rc_box_release_full (job, clear_job);
  cairo_surface_mark_dirty (picture);
}
