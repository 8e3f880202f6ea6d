/* Keeps a result up to date from another thread. One job runs at a time, so however many requests
 * come meanwhile, one more job answers them all. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  /* Copies what the work needs into a job. NULL if there is nothing to do. */
  gpointer (*prepare) (gpointer owner);
  /* The only one that is called in the other thread. */
  void (*work) (gpointer job);
  void (*finish) (gpointer owner, gpointer job);
  GDestroyNotify free; /* May be NULL. */
} CaveWork;

typedef struct _CaveWorker CaveWorker;

/* `work` is static. A job is prepared `delay` milliseconds after the first request for it. */
CaveWorker *cave_worker_new (const CaveWork *work, gpointer owner, guint delay);

/* The owner is not called again. A job that is under way is abandoned (see abandon.h), and freed
 * once it ends. */
void cave_worker_free (CaveWorker *self);

void cave_worker_request (CaveWorker *self);

/* Abandons the job that is under way, if any. It is still finished. */
void cave_worker_abandon (CaveWorker *self);

/* A request without the delay, unless a job is under way. */
void cave_worker_start (CaveWorker *self);

/* Waits for the job that is under way, and finishes it. FALSE if it has not ended by that monotonic
 * time; it is then finished later, as usual. */
gboolean cave_worker_wait (CaveWorker *self, gint64 deadline);

#define CAVE_FOR_EVER (g_get_monotonic_time () + G_TIME_SPAN_DAY)

/* Whether a request has still to be answered. While finishing, whether a newer one has. */
gboolean cave_worker_is_busy (const CaveWorker *self);

/* Call it before exiting, which frees the art and the libraries that a job may be drawing with. It
 * gives up after a few seconds: only a search takes so long, and that uses neither. */
void cave_workers_wait (void);
