#include "run/slots/autosave.h"

#include <glib/gi18n.h>

#include "base/notice.h"
#include "base/worker.h"
#include "run/recording.h"
#include "run/slots/slot.h"
#include "sim/state/snapshot.h"

struct _CaveAutosave
{
  int slot;
  const CaveRun *run;
  CaveWorker *worker;
  gboolean has_complained;

  /* What the other thread stores. It has the run's own dungeon and ghost, which never change. */
  CaveRun copy;
  CaveSnapshot *snapshot;
  GError *error;

  GMutex mutex; /* Held while storing. */
  int stored_tick;
};

static gboolean
store (CaveAutosave *self, const CaveRun *run, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (run->tick > self->stored_tick && !cave_slot_store_run (self->slot, run, error))
    return FALSE;

  self->stored_tick = MAX (self->stored_tick, run->tick);
  return TRUE;
}

static gpointer
copy_run (gpointer data)
{
  CaveAutosave *self = data;
  const CaveRun *run = self->run;
  CaveRecording *recording = self->copy.recording;
  g_autoptr (CaveSnapshot) last = NULL;

  /* Its arrival asks again. */
  if (run->is_descending)
    return NULL;

  last = self->snapshot;
  self->snapshot =
    cave_snapshot_new (run->world, cave_run_is_same_stay (run, &self->copy) ? last : NULL);
  cave_recording_catch_up (recording, run->recording);

  cave_record_free (self->copy.tally);
  self->copy = *run;
  self->copy.recording = recording;
  self->copy.tally = cave_record_copy (run->tally);
  self->copy.world = (CaveWorld *) cave_snapshot_peek (self->snapshot);
  return self;
}

static void
store_copy (gpointer data)
{
  CaveAutosave *self = data;

  store (self, &self->copy, &self->error);
}

static void
report (gpointer data, gpointer job)
{
  CaveAutosave *self = data;

  if (self->error != NULL && !self->has_complained)
    cave_notice (_ ("The run could not be saved. %s"), self->error->message);

  self->has_complained = self->error != NULL;
  g_clear_error (&self->error);
}

CaveAutosave *
cave_autosave_new (int slot, const CaveRun *run, gboolean is_stored)
{
  static const CaveWork work = { copy_run, store_copy, report };
  CaveAutosave *self = g_new0 (CaveAutosave, 1);

  self->slot = slot;
  self->run = run;
  self->worker = cave_worker_new (&work, self, 0);
  self->copy = *run;
  self->copy.recording = cave_recording_copy (run->recording);
  self->copy.tally = cave_record_copy (run->tally);
  self->stored_tick = is_stored ? run->tick : -1;
  g_mutex_init (&self->mutex);
  return self;
}

void
cave_autosave_free (CaveAutosave *self)
{
  cave_worker_wait (self->worker, CAVE_FOR_EVER);
  cave_worker_free (self->worker);
  g_clear_pointer (&self->snapshot, cave_snapshot_free);
  cave_recording_free (self->copy.recording);
  cave_record_free (self->copy.tally);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

void
cave_autosave_request (CaveAutosave *self)
{
  cave_worker_start (self->worker);
}

void
cave_autosave_follow (CaveAutosave *self)
{
  const CaveRun *run = self->run;

  if (!cave_run_is_same_stay (run, &self->copy) || cave_run_status (run) != CAVE_RUN_PLAYING ||
      run->tick - self->copy.tick >= CAVE_AUTOSAVE_TICKS)
    cave_autosave_request (self);
}

gboolean
cave_autosave_is_busy (const CaveAutosave *self)
{
  return cave_worker_is_busy (self->worker);
}

gboolean
cave_autosave_flush (CaveAutosave *self, GError **error)
{
  return store (self, self->run, error);
}
