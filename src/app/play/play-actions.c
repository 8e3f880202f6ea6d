/* What the buttons of the card, the header bar and the rewind do. */
#include "app/play/play-view-private.h"

static void
on_proceed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  if (cave_run_card_close_ending (self->card))
    return;

  self->asked = cave_run_can_go_on (self->run) ? CAVE_BUTTON_GO_ON : 0;
  if (gtk_widget_get_visible (GTK_WIDGET (self->join_card)))
    cave_play_join (self);
  else if (self->rewinder != NULL)
    cave_play_branch (self);
  else if (cave_play_is_over (self) && self->asked == 0)
    cave_play_again (self);
  else
    cave_play_resume (self);
}

static void
on_retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  self->asked = cave_play_is_over (self) ? 0 : CAVE_BUTTON_RETRY;
  cave_play_resume (self);
}

static void
on_restart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_play_restart (CAVE_PLAY_VIEW (widget));
}

static void
on_change (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_go (widget, &(CaveDestination){ CAVE_PLACE_SETUP, CAVE_PLAY_VIEW (widget)->slot });
}

static void
on_rewind (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_play_rewind (CAVE_PLAY_VIEW (widget));
}

static void
on_watch (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (CaveReplay) replay = cave_replay_new (CAVE_PLAY_VIEW (widget)->run);

  cave_go (widget, &(CaveDestination){ CAVE_PLACE_REPLAY, .replay = replay });
}

static void
on_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_play_show_card (CAVE_PLAY_VIEW (widget));
}

static void
on_leave (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gboolean is_test = CAVE_PLAY_VIEW (widget)->mode == CAVE_PLAY_TEST;

  cave_go (widget, &(CaveDestination){ is_test ? CAVE_PLACE_BACK_TO_EDITOR : CAVE_PLACE_HOME });
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  if (cave_run_card_close_ending (self->card))
    return;

  if (self->rewinder != NULL || gtk_widget_get_visible (GTK_WIDGET (self->join_card)))
    cave_play_show_card (self);
  else if (cave_play_is_over (self) || (self->run->tick == 0 && self->run->dungeon->intro != NULL))
    on_leave (widget, NULL, NULL);
  else
    cave_play_resume (self);
}

static void
on_invite (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_play_offer_seat (CAVE_PLAY_VIEW (widget), 0);
}

static void
on_join_answered (CavePlayView *self, gboolean joins)
{
  if (joins)
    cave_play_join (self);
  else
    cave_play_show_card (self);
}

static void
on_part (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_play_part (CAVE_PLAY_VIEW (widget));
}

static void
on_other_build (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  self->shown_build = !self->shown_build;
  cave_play_name_keys (self);
}

void
cave_play_actions_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_join_answered);
  gtk_widget_class_install_action (widget_class, "play.invite", NULL, on_invite);
  gtk_widget_class_install_action (widget_class, "play.part", NULL, on_part);
  gtk_widget_class_install_action (widget_class, "play.other-build", NULL, on_other_build);
  gtk_widget_class_install_action (widget_class, "play.proceed", NULL, on_proceed);
  gtk_widget_class_install_action (widget_class, "play.retry", NULL, on_retry);
  gtk_widget_class_install_action (widget_class, "play.restart", NULL, on_restart);
  gtk_widget_class_install_action (widget_class, "play.change", NULL, on_change);
  gtk_widget_class_install_action (widget_class, "play.rewind", NULL, on_rewind);
  gtk_widget_class_install_action (widget_class, "play.watch", NULL, on_watch);
  gtk_widget_class_install_action (widget_class, "play.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "play.leave", NULL, on_leave);
  gtk_widget_class_install_action (widget_class, "play.back", NULL, on_back);
}
