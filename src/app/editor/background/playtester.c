#include "app/editor/background/playtester.h"

#include "app/common/widgets.h"
#include "base/abandon.h"
#include "base/worker.h"
#include "edit/play/identity.h"
#include "edit/play/played.h"

#define PROGRESS_MILLISECONDS 100

/* Playtests, with what tells later whether they still fit the dungeon. */
typedef struct
{
  CaveDungeon *played; /* Until they have run. */
  CavePlan *plans;
  CavePlaytest **playtests; /* Each is set, atomically, as it begins. */
  int count;
  GError *error;
  guint64 dungeon_hash;
  GArray *floors;
} Job;

struct _CavePlaytester
{
  GObject parent_instance;

  CaveWorkspace *workspace;
  CaveWorker *worker;
  Job *running, *finished; /* Either may be NULL. */
  GError *error;
  guint ticker;
};

G_DEFINE_FINAL_TYPE (CavePlaytester, cave_playtester, G_TYPE_OBJECT)

static guint changed_signal, progressed_signal;

static void
clear_job (gpointer data)
{
  Job *job = data;

  for (int i = 0; i < job->count; i++)
    g_clear_pointer (&job->playtests[i], cave_playtest_unref);

  cave_record_free (job->played);
  g_free (job->plans);
  g_free (job->playtests);
  g_clear_error (&job->error);
  g_array_unref (job->floors);
}

static void
release_job (gpointer job)
{
  g_rc_box_release_full (job, clear_job);
}

static gpointer
prepare (gpointer owner)
{
  const CavePlaytester *self = owner;

  return self->running != NULL ? g_rc_box_acquire (self->running) : NULL;
}

static void
play (gpointer data)
{
  Job *job = data;

  for (int i = 0; i < job->count && job->error == NULL && !cave_is_abandoned (); i++)
    {
      CavePlaytest *playtest = cave_playtest_new (job->played, &job->plans[i], &job->error);

      g_atomic_pointer_set (&job->playtests[i], playtest);
      if (playtest != NULL)
        cave_playtest_run (playtest, g_get_num_processors (), g_cancellable_get_current ());
    }

  g_clear_pointer (&job->played, cave_record_free);
}

static void
finish (gpointer owner, gpointer job)
{
  CavePlaytester *self = owner;

  if (job != self->running)
    return;

  g_clear_handle_id (&self->ticker, g_source_remove);
  self->error = g_steal_pointer (&self->running->error);
  if (self->error == NULL)
    {
      g_clear_pointer (&self->finished, release_job);
      self->finished = g_steal_pointer (&self->running);
    }

  g_clear_pointer (&self->running, release_job);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
tell_progress (gpointer self)
{
  g_signal_emit (self, progressed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
stop (CavePlaytester *self)
{
  cave_worker_abandon (self->worker);
  g_clear_pointer (&self->running, release_job);
  g_clear_handle_id (&self->ticker, g_source_remove);
  g_clear_error (&self->error);
}

void
cave_playtester_start (CavePlaytester *self, const CavePlan *plans, int count)
{
  stop (self);
  self->running = g_rc_box_new (Job);
  *self->running = (Job){ cave_played_dungeon_new (self->workspace),
                          g_memdup2 (plans, (gsize) count * sizeof *plans),
                          g_new0 (CavePlaytest *, count),
                          count,
                          NULL,
                          cave_record_hash (cave_workspace_get_dungeon (self->workspace)),
                          cave_identify_floors (self->workspace) };
  self->ticker = g_timeout_add (PROGRESS_MILLISECONDS, tell_progress, self);
  cave_worker_request (self->worker);
  g_signal_emit (self, changed_signal, 0);
}

void
cave_playtester_cancel (CavePlaytester *self)
{
  stop (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
cave_playtester_get_progress (CavePlaytester *self, int *played, int *all)
{
  *played = *all = 0;
  for (int i = 0; self->running != NULL && i < self->running->count; i++)
    {
      CavePlaytest *playtest = g_atomic_pointer_get (&self->running->playtests[i]);

      *played += playtest != NULL ? cave_playtest_count_played (playtest) : 0;
      *all +=
        playtest != NULL ? cave_playtest_count_plays (playtest) : self->running->plans[i].plays;
    }

  return self->running != NULL;
}

CavePlaytest *
cave_playtester_get_finished (CavePlaytester *self, int index)
{
  return self->finished != NULL && index < self->finished->count ? self->finished->playtests[index]
                                                                 : NULL;
}

guint64
cave_playtester_get_dungeon_hash (CavePlaytester *self)
{
  return self->finished->dungeon_hash;
}

const GError *
cave_playtester_get_error (CavePlaytester *self)
{
  return self->error;
}

gboolean
cave_playtester_is_outdated (CavePlaytester *self)
{
  return self->finished != NULL &&
         self->finished->dungeon_hash !=
           cave_record_hash (cave_workspace_get_dungeon (self->workspace));
}

const CaveHeat *
cave_playtester_get_heat (CavePlaytester *self)
{
  if (self->finished == NULL || !cave_is_same_floor (self->workspace, self->finished->floors))
    return NULL;

  return cave_playtest_get_heat (self->finished->playtests[0],
                                 cave_played_number (self->workspace));
}

static void
cave_playtester_finalize (GObject *object)
{
  CavePlaytester *self = CAVE_PLAYTESTER (object);

  stop (self);
  cave_worker_free (self->worker);
  g_clear_pointer (&self->finished, release_job);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (cave_playtester_parent_class)->finalize (object);
}

static void
cave_playtester_class_init (CavePlaytesterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_playtester_finalize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_PLAYTESTER);
  progressed_signal = g_signal_new ("progressed", CAVE_TYPE_PLAYTESTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
cave_playtester_init (CavePlaytester *self)
{
  static const CaveWork work = { prepare, play, finish, release_job };

  self->worker = cave_worker_new (&work, self, 0);
}

CavePlaytester *
cave_playtester_new (CaveWorkspace *workspace)
{
  CavePlaytester *self = g_object_new (CAVE_TYPE_PLAYTESTER, NULL);

  self->workspace = g_object_ref (workspace);
  return self;
}
