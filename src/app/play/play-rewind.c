/* Going back through a playtest, and playing on from there. The run stays as it was until then. */
#include "app/play/play-view-private.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "sim/logs/path-log.h"

/* It starts this far back, since nobody wants to play on from the tick of their death. */
#define FIRST_JUMP (2 * CAVE_TICK_RATE)

void
cave_play_end_rewind (CavePlayView *self)
{
  if (self->rewinder == NULL)
    return;

  cave_screen_stop (self->screen);
  cave_screen_show (self->screen, self->run, FALSE);
  cave_replay_controls_set_player (self->rewind_controls, NULL);
  gtk_widget_set_visible (self->rewind_bar, FALSE);
  g_clear_object (&self->rewinder);
}

static void
on_opened (CavePlayView *self)
{
  g_autoptr (CaveReplayPlayer) rewinder = g_object_ref (self->rewinder);
  const CavePlayback *playback = cave_replay_player_get_playback (rewinder);
  const char *flaw = playback != NULL ? cave_playback_get_flaw (playback)
                                      : cave_replay_player_get_error (rewinder)->message;
  g_autoptr (GError) error =
    flaw != NULL ? g_error_new_literal (CAVE_ERROR, CAVE_ERROR_MISMATCH, flaw) : NULL;

  g_signal_handlers_disconnect_by_func (rewinder, on_opened, self);
  if (error != NULL)
    {
      cave_play_show_card (self);
      cave_show_error (self, _ ("Could Not Rewind"), error);
      return;
    }

  cave_replay_controls_set_player (self->rewind_controls, rewinder);
  gtk_widget_grab_focus (GTK_WIDGET (self->rewind_controls));
}

void
cave_play_rewind (CavePlayView *self)
{
  if (self->mode != CAVE_PLAY_TEST || self->rewinder != NULL || self->run->tick == 0)
    return;

  cave_run_card_close_ending (self->card);
  cave_play_show_card (self);
  self->rewinder = cave_replay_player_new (self->screen, cave_replay_new (self->run),
                                           self->run->tick - FIRST_JUMP);
  g_signal_connect_swapped (self->rewinder, "changed", G_CALLBACK (on_opened), self);

  gtk_widget_set_visible (self->rewind_bar, TRUE);
  gtk_widget_child_focus (self->rewind_bar, GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (GTK_WIDGET (self->card), FALSE);
}

typedef struct
{
  const CavePlayback *playback;
  int tick;
  CaveRun *run;
} Branching;

static void
make_branch (gpointer data, GError **error)
{
  Branching *job = data;

  job->run = cave_playback_branch (job->playback, job->tick);
}

static void
play_branch (gpointer owner, gpointer data, const GError *error)
{
  CavePlayView *self = owner;
  Branching *job = data;
  CaveRun *abandoned = self->run;

  self->run = job->run;
  job->run = abandoned;
  self->was_rewound = TRUE;
  self->asked = 0;
  cave_path_log_truncate (self->trail, self->run->tick);
  cave_play_settle_company (self, TRUE);
  cave_play_end_rewind (self);

  if (cave_play_is_over (self))
    cave_play_show_card (self);
  else
    {
      self->is_waiting = TRUE;
      cave_play_resume (self);
    }
}

static void
free_branching (gpointer data)
{
  Branching *job = data;

  cave_run_free (job->run);
  g_free (job);
}

void
cave_play_branch (CavePlayView *self)
{
  static const CaveWait wait = { N_ ("Opening…"), FALSE, make_branch, play_branch, free_branching };
  Branching job = { cave_replay_player_get_playback (self->rewinder) };

  if (job.playback == NULL)
    return;

  cave_replay_player_set_playing (self->rewinder, FALSE);
  job.tick = cave_replay_player_get_tick (self->rewinder);
  cave_wait_for (self, &wait, g_memdup2 (&job, sizeof job));
}
