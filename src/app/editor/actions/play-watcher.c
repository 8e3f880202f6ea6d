#include "app/editor/actions/play-watcher.h"

#include "app/common/navigation.h"
#include "app/common/toolkit.h"
#include "base/worker.h"
#include "run/replay.h"

/* A mishap is watched from so long before it. */
#define LEAD_IN_TICKS (6 * CAVE_TICK_RATE)

struct _CavePlayWatcher
{
  CaveEditorActions *actions;
  GtkWidget *view;
  CavePlaytester *playtester;
  CaveWorker *repeater;
  GCancellable *watching; /* NULL unless a play is being run again. */
  int wanted_play, wanted_tick;
};

void
cave_play_watcher_cancel (CavePlayWatcher *self)
{
  g_cancellable_cancel (self->watching);
  g_clear_object (&self->watching);
  gtk_widget_set_cursor (self->view, NULL);
}

typedef struct
{
  CavePlaytest *playtest;
  int play, tick;
  GCancellable *cancellable;
  CaveReplay *replay;
} Job;

static gpointer
prepare (gpointer owner)
{
  const CavePlayWatcher *self = owner;
  CavePlaytest *playtest = cave_playtester_get_finished (self->playtester, 0);
  Job job = { NULL, self->wanted_play, self->wanted_tick };

  for (int next = 1; playtest != NULL && job.play >= cave_playtest_count_plays (playtest); next++)
    {
      job.play -= cave_playtest_count_plays (playtest);
      playtest = cave_playtester_get_finished (self->playtester, next);
    }

  if (self->watching == NULL || playtest == NULL || job.play < 0)
    return NULL;

  job.playtest = cave_playtest_ref (playtest);
  job.cancellable = g_object_ref (self->watching);
  return g_memdup2 (&job, sizeof job);
}

static void
repeat (gpointer data)
{
  Job *job = data;
  g_autoptr (CaveRun) run = cave_playtest_repeat (job->playtest, job->play, job->cancellable);

  job->replay = cave_replay_new (run);
}

static void
finish (gpointer owner, gpointer data)
{
  CavePlayWatcher *self = owner;
  const Job *job = data;

  if (g_cancellable_is_cancelled (job->cancellable))
    return;

  /* The designer may have moved on meanwhile. */
  cave_play_watcher_cancel (self);
  if (!gtk_widget_get_mapped (self->view) ||
      !cave_window_has_attention (GTK_WINDOW (gtk_widget_get_root (self->view))))
    return;

  cave_editor_actions_settle (self->actions);
  cave_go (self->view,
           &(CaveDestination){ CAVE_PLACE_BOT_REPLAY, .replay = job->replay,
                               .tick = MAX (job->tick, LEAD_IN_TICKS) - LEAD_IN_TICKS });
}

static void
free_job (gpointer data)
{
  cave_playtest_unref (((Job *) data)->playtest);
  g_object_unref (((Job *) data)->cancellable);
  cave_replay_free (((Job *) data)->replay);
  g_free (data);
}

static void
on_watch_play (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  CavePlayWatcher *self = owner;

  cave_play_watcher_cancel (self);
  self->watching = g_cancellable_new ();
  g_variant_get (parameter, "(ii)", &self->wanted_play, &self->wanted_tick);
  gtk_widget_set_cursor_from_name (self->view, "progress");
  cave_worker_request (self->repeater);
}

CavePlayWatcher *
cave_play_watcher_new (CaveEditorActions *actions, CavePlaytester *playtester, const char *action)
{
  const GActionEntry watch = { action, on_watch_play, "(ii)" };
  static const CaveWork work = { prepare, repeat, finish, free_job };
  CavePlayWatcher *self = g_new (CavePlayWatcher, 1);

  *self = (CavePlayWatcher){ actions, cave_editor_actions_get_view (actions), playtester,
                             cave_worker_new (&work, self, 0) };
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &watch, 1, self);
  return self;
}

void
cave_play_watcher_free (CavePlayWatcher *self)
{
  cave_play_watcher_cancel (self);
  cave_worker_free (self->repeater);
  g_free (self);
}
