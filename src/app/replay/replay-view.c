#include "app/replay/replay-view.h"

#include <glib/gi18n.h>

#include "app/common/focus.h"
#include "app/common/run-words.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/pad/control-legend.h"
#include "app/replay/replay-controls.h"
#include "app/replay/replay-export.h"

struct _CaveReplayView
{
  AdwBin parent_instance;

  GtkWidget *header, *back, *race, *spinner, *strip;
  AdwWindowTitle *title;
  AdwStatusPage *failure;
  CaveScreen *screen;
  CaveReplayControls *controls;
  GtkLabel *flaw, *result, *seed;

  CaveReplay *replay;
  CaveReplayPlayer *player;
  CavePlace origin;
  const char *card;      /* Interned: the card that it came from; or NULL. */
  gboolean stays_paused; /* Once it has opened. */
};

G_DEFINE_FINAL_TYPE (CaveReplayView, cave_replay_view, ADW_TYPE_BIN)

static gboolean
is_open (CaveReplayView *self)
{
  return cave_replay_player_get_playback (self->player) != NULL;
}

static void
show_failure (CaveReplayView *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  adw_status_page_set_description (self->failure, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->failure), TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.race", FALSE);
}

static void
begin (CaveReplayView *self)
{
  const char *flaw = cave_playback_get_flaw (cave_replay_player_get_playback (self->player));

  gtk_label_set_text (self->flaw, flaw);
  gtk_widget_set_visible (self->strip, flaw != NULL);
  cave_replay_controls_set_player (self->controls, self->player);
  if (self->stays_paused)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  cave_replay_player_set_playing (self->player, TRUE);
}

static void
on_opened (CaveReplayView *self)
{
  g_signal_handlers_disconnect_by_func (self->player, on_opened, self);
  gtk_widget_set_visible (self->spinner, FALSE);

  if (is_open (self))
    begin (self);
  else
    show_failure (self, cave_replay_player_get_error (self->player));
}

void
cave_replay_view_pause (CaveReplayView *self)
{
  self->stays_paused = TRUE;
  if (is_open (self))
    cave_replay_player_set_playing (self->player, FALSE);
}

static void
on_toggle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveReplayView *self = CAVE_REPLAY_VIEW (widget);

  if (is_open (self))
    gtk_widget_activate_action (GTK_WIDGET (self->controls), "transport.toggle", NULL);
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveReplayView *self = CAVE_REPLAY_VIEW (widget);

  cave_go (widget, &(CaveDestination){ self->card != NULL ? CAVE_PLACE_CARD : self->origin,
                                       .source = self->card });
}

static void
on_race (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_go (widget,
           &(CaveDestination){ CAVE_PLACE_RACE, .replay = CAVE_REPLAY_VIEW (widget)->replay });
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_replay_view_pause (CAVE_REPLAY_VIEW (widget));
  cave_export_replay (widget, CAVE_REPLAY_VIEW (widget)->replay);
}

/* For signs and prompts. */
static void
name_keys (CaveReplayView *self)
{
  CaveLegend legend = { cave_settings_get_bindings (), CAVE_HANDS_MOUSE };

  cave_scene_name_keys (cave_screen_get_scene (self->screen), 0, cave_legend_name_keys (&legend));
}

static void
cave_replay_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (cave_replay_view_parent_class)->root (widget);
  cave_hide_in_fullscreen (CAVE_REPLAY_VIEW (widget)->header);
}

static gboolean
cave_replay_view_grab_focus (GtkWidget *widget)
{
  CaveReplayView *self = CAVE_REPLAY_VIEW (widget);

  return gtk_widget_grab_focus (is_open (self) ? GTK_WIDGET (self->controls) : self->back);
}

static void
cave_replay_view_finalize (GObject *object)
{
  CaveReplayView *self = CAVE_REPLAY_VIEW (object);

  g_object_unref (self->player);
  cave_replay_free (self->replay);

  G_OBJECT_CLASS (cave_replay_view_parent_class)->finalize (object);
}

static void
cave_replay_view_class_init (CaveReplayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_replay_view_finalize;
  widget_class->root = cave_replay_view_root;
  cave_focus_install (widget_class, cave_replay_view_grab_focus);

  gtk_widget_class_install_action (widget_class, "replay.toggle", NULL, on_toggle);
  gtk_widget_class_install_action (widget_class, "replay.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "replay.race", NULL, on_race);
  gtk_widget_class_install_action (widget_class, "replay.export", NULL, on_export);

  g_type_ensure (CAVE_TYPE_SCREEN);
  g_type_ensure (CAVE_TYPE_REPLAY_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("replay-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, header);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, back);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, race);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, spinner);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, strip);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, title);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, failure);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, screen);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, controls);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, flaw);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, result);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayView, seed);
}

static void
cave_replay_view_init (CaveReplayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cave_settings_follow (self, G_CALLBACK (name_keys));
}

static void
describe (CaveReplayView *self, const CaveReplay *replay)
{
  g_autofree char *result = cave_describe_replay (replay);
  g_autofree char *seed = cave_describe_seed (replay->seed);

  adw_window_title_set_title (self->title, cave_dungeon_title (replay->dungeon->name));
  gtk_label_set_text (self->result, result);
  gtk_label_set_text (self->seed, seed);
}

CaveReplayView *
cave_replay_view_new (CaveReplay *replay, const CaveDestination *destination)
{
  CaveReplayView *self = g_object_new (CAVE_TYPE_REPLAY_VIEW, NULL);
  gboolean is_from_editor = destination->place == CAVE_PLACE_BOT_REPLAY;
  CavePlace page = destination->is_from_records ? CAVE_PLACE_RECORDS : CAVE_PLACE_REPLAYS;

  self->replay = replay;
  self->card = destination->card;
  self->origin = is_from_editor ? CAVE_PLACE_BACK_TO_EDITOR : page;
  self->player = cave_replay_player_new (self->screen, cave_replay_ref (replay), destination->tick);
  g_signal_connect_swapped (self->player, "changed", G_CALLBACK (on_opened), self);

  describe (self, replay);
  adw_window_title_set_subtitle (self->title,
                                 is_from_editor ? _ ("The Bot’s Replay") : _ ("Replay"));
  gtk_widget_set_visible (self->race, !is_from_editor);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.race", !is_from_editor);
  return self;
}
