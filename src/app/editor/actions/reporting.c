/* Showing the playtest report, and going off to watch one of its plays. */
#include "app/editor/editor-view-private.h"

#include "app/common/toolkit.h"
#include "app/common/widgets.h"
#include "run/replay.h"

/* A mishap is watched from so long before it. */
#define LEAD_IN_TICKS (6 * CAVE_TICK_RATE)

void
cave_editor_report_update (CaveEditorView *self)
{
  gboolean shows = gtk_toggle_button_get_active (self->report_toggle);

  cave_give_up_focus (GTK_WIDGET (self->sidebar));
  gtk_stack_set_visible_child_name (self->sidebar, shows ? "report" : "settings");
  if (!shows)
    return;

  gtk_toggle_button_set_active (self->sidebar_toggle, TRUE);
  if (cave_playtester_get_running (self->playtester) == NULL &&
      cave_playtester_get_finished (self->playtester) == NULL)
    cave_report_panel_start (self->report);
}

void
cave_editor_run_report (CaveEditorView *self)
{
  cave_report_panel_start (self->report);
  gtk_toggle_button_set_active (self->sidebar_toggle, TRUE);
  gtk_toggle_button_set_active (self->report_toggle, TRUE);
}

void
cave_editor_give_up_watching (CaveEditorView *self)
{
  g_cancellable_cancel (self->watching);
  g_clear_object (&self->watching);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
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
  const CaveEditorView *self = owner;
  CavePlaytest *playtest = cave_playtester_get_finished (self->playtester);
  Job job = { NULL, self->wanted_play, self->wanted_tick };

  if (self->watching == NULL || playtest == NULL || job.play < 0 ||
      job.play >= cave_playtest_count_plays (playtest))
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
  CaveEditorView *self = owner;
  const Job *job = data;

  if (g_cancellable_is_cancelled (job->cancellable))
    return;

  /* The designer may have moved on meanwhile. */
  cave_editor_give_up_watching (self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !cave_window_has_attention (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    return;

  cave_editor_view_settle (self);
  cave_go (GTK_WIDGET (self),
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

void
cave_editor_watch_play (CaveEditorView *self, int play, int tick)
{
  static const CaveWork work = { prepare, repeat, finish, free_job };

  if (self->repeater == NULL)
    self->repeater = cave_worker_new (&work, self, 0);

  cave_editor_give_up_watching (self);
  self->watching = g_cancellable_new ();
  self->wanted_play = play;
  self->wanted_tick = tick;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  cave_worker_request (self->repeater);
}
