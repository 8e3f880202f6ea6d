#include "app/replay/replay-controls.h"

#include <glib/gi18n.h>

#include "app/common/focus.h"
#include "app/common/toolkit.h"
#include "app/common/widgets.h"
#include "app/pad/devices.h"

/* The bar has room for this many marks, and a number at every few of those. */
#define MOST_MARKS 100
#define NUMBERS_APART 4
/* Going back a floor within this many ticks of its start goes to the one before. */
#define JUST_BEGUN CAVE_TICK_RATE

struct _CaveReplayControls
{
  AdwBin parent_instance;

  GtkButton *toggle;
  GtkScale *bar;
  GtkLabel *time, *length, *speed;

  CaveReplayPlayer *player;
};

G_DEFINE_FINAL_TYPE (CaveReplayControls, cave_replay_controls, ADW_TYPE_BIN)

static const CaveTrack *
track_of (CaveReplayControls *self)
{
  return cave_replay_track (
    cave_playback_get_replay (cave_replay_player_get_playback (self->player)));
}

static void
refresh (CaveReplayControls *self)
{
  gboolean is_playing = cave_replay_player_is_playing (self->player);
  const char *icon = is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  int tick = cave_replay_player_get_tick (self->player);
  g_autofree char *time = cave_format_ticks (tick);

  if (!g_str_equal (icon, gtk_button_get_icon_name (self->toggle)))
    gtk_button_set_icon_name (self->toggle, icon);

  cave_name_widget (self->toggle, is_playing ? _ ("Pause") : _ ("Play the Replay"));
  gtk_range_set_value (GTK_RANGE (self->bar), (double) tick / CAVE_TICK_RATE);
  cave_label_printf (self->time, "%s", time);
  cave_label_printf (self->speed, "%g×", cave_replay_player_get_speed (self->player) / 100.0);
}

static void
mark_floors (CaveReplayControls *self, CaveSpan span)
{
  const CaveTrack *track = track_of (self);
  int numbered = -NUMBERS_APART;
  CaveSpan stay = { -1, -1 };
  CavePose pose;

  gtk_scale_clear_marks (self->bar);
  for (int i = 0; i <= MOST_MARKS; i++)
    {
      int tick = span.low + (int) ((gint64) (span.high - span.low) * i / MOST_MARKS);
      g_autofree char *number = NULL;

      if (tick <= stay.high || !cave_track_locate (track, 0, tick, &pose))
        continue;

      stay = cave_track_find_stay (track, tick);
      if (i - numbered >= NUMBERS_APART)
        {
          number = g_strdup_printf ("%d", pose.floor);
          numbered = i;
        }

      gtk_scale_add_mark (self->bar, (double) stay.low / CAVE_TICK_RATE, GTK_POS_BOTTOM, number);
    }
}

void
cave_replay_controls_set_player (CaveReplayControls *self, CaveReplayPlayer *player)
{
  g_autofree char *length = NULL;
  CaveSpan span;

  self->player = NULL;
  gtk_widget_set_sensitive (GTK_WIDGET (self), player != NULL);
  if (player == NULL)
    return;

  span = cave_playback_get_span (cave_replay_player_get_playback (player));
  length = cave_format_ticks (span.high);
  gtk_label_set_text (self->length, length);
  gtk_label_set_width_chars (self->time, (int) strlen (length));
  gtk_range_set_range (GTK_RANGE (self->bar), (double) span.low / CAVE_TICK_RATE,
                       (double) span.high / CAVE_TICK_RATE);

  /* Only now, since a new range may move the bar. */
  self->player = player;
  mark_floors (self, span);
  cave_follow (player, self, G_CALLBACK (refresh));
}

/* The bar follows the player, so any other value is the user's or a screen reader's. */
static void
on_bar_moved (CaveReplayControls *self)
{
  int tick = (int) lround (gtk_range_get_value (GTK_RANGE (self->bar)) * CAVE_TICK_RATE);

  if (self->player != NULL && tick != cave_replay_player_get_tick (self->player))
    cave_replay_player_seek (self->player, tick);
}

static void
on_toggle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveReplayPlayer *player = CAVE_REPLAY_CONTROLS (widget)->player;

  cave_replay_player_set_playing (player, !cave_replay_player_is_playing (player));
}

static void
on_change_speed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveReplayPlayer *player = CAVE_REPLAY_CONTROLS (widget)->player;
  int speed = cave_replay_player_get_speed (player);

  cave_replay_player_set_speed (player,
                                g_str_equal (action, "transport.faster") ? speed * 2 : speed / 2);
}

/* By seconds. The bar keeps it within the replay. */
static void
on_skip (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkRange *bar = GTK_RANGE (CAVE_REPLAY_CONTROLS (widget)->bar);

  gtk_range_set_value (bar, gtk_range_get_value (bar) + g_variant_get_int32 (parameter));
}

/* By ticks. */
static void
on_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveReplayPlayer *player = CAVE_REPLAY_CONTROLS (widget)->player;

  cave_replay_player_set_playing (player, FALSE);
  cave_replay_player_seek (player,
                           cave_replay_player_get_tick (player) + g_variant_get_int32 (parameter));
}

static void
on_change_floor (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveReplayControls *self = CAVE_REPLAY_CONTROLS (widget);
  gboolean goes_on = g_str_equal (action, "transport.next-floor");
  const CaveTrack *track = track_of (self);
  int now = cave_replay_player_get_tick (self->player);
  CaveSpan stay = cave_track_find_stay (track, now);

  if (!goes_on && now - stay.low < JUST_BEGUN)
    stay = cave_track_find_stay (track, stay.low - 1);

  cave_replay_player_seek (self->player, goes_on ? stay.high + 1 : stay.low);
}

/* The rest of a reading is left to move the focus and the bar. */
static gboolean
on_pad (CaveReplayControls *self, const CavePadReading *reading)
{
  static const struct
  {
    CavePadButton button;
    const char *action;
  } buttons[] = {
    { CAVE_PAD_X, "transport.toggle" },
    { CAVE_PAD_LEFT_BUMPER, "transport.previous-floor" },
    { CAVE_PAD_RIGHT_BUMPER, "transport.next-floor" },
    { CAVE_PAD_LEFT_TRIGGER, "transport.slower" },
    { CAVE_PAD_RIGHT_TRIGGER, "transport.faster" },
  };
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->player == NULL || !gtk_widget_get_mapped (widget) ||
      !cave_window_has_attention (GTK_WINDOW (gtk_widget_get_root (widget))))
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (reading->pad.pressed & CAVE_PAD_BIT (buttons[i].button))
      return gtk_widget_activate_action (widget, buttons[i].action, NULL);

  return FALSE;
}

static gboolean
cave_replay_controls_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CAVE_REPLAY_CONTROLS (widget)->bar));
}

static void
cave_replay_controls_class_init (CaveReplayControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  cave_focus_install (widget_class, cave_replay_controls_grab_focus);

  gtk_widget_class_install_action (widget_class, "transport.toggle", NULL, on_toggle);
  gtk_widget_class_install_action (widget_class, "transport.slower", NULL, on_change_speed);
  gtk_widget_class_install_action (widget_class, "transport.faster", NULL, on_change_speed);
  gtk_widget_class_install_action (widget_class, "transport.skip", "i", on_skip);
  gtk_widget_class_install_action (widget_class, "transport.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "transport.previous-floor", NULL, on_change_floor);
  gtk_widget_class_install_action (widget_class, "transport.next-floor", NULL, on_change_floor);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("replay-controls"));
  gtk_widget_class_bind_template_child (widget_class, CaveReplayControls, toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayControls, bar);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayControls, time);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayControls, length);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayControls, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_bar_moved);
}

static void
cave_replay_controls_init (CaveReplayControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (cave_devices_get (), "pad", G_CALLBACK (on_pad), self,
                           G_CONNECT_SWAPPED);
}
