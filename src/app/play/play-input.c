/* Hands the keyboard, the pointer, the gamepad and the options to the controls. */
#include "app/play/play-view-private.h"

#include "app/common/settings.h"
#include "app/common/toolkit.h"
#include "app/common/widgets.h"
#include "app/pad/devices.h"

/* A pointer takes the aim back from keys or a stick once it has gone this many pixels. */
#define TAKING_DISTANCE 6
#define LAST_PRESSES (G_USEC_PER_SEC / 2)
/* A flick of the wheel is several notches, and counts as one tap until it rests this long. */
#define WHEEL_REST (G_USEC_PER_SEC / 5)

static const CaveWorld *
running_world (CavePlayView *self)
{
  return cave_play_is_running (self) ? self->run->world : NULL;
}

CaveCommand
cave_play_take_command (CavePlayView *self)
{
  const CavePlayer *player = &self->run->world->players.at[0];
  CaveVec target = player->body.position;

  if (self->has_pointer)
    cave_screen_locate (self->screen, self->pointer, &target);

  return cave_controls_take_command (&self->controls, self->run->world, player,
                                     cave_vec_sub (target, player->body.position));
}

static void
obey (CavePlayView *self, CaveIntent intent)
{
  if (self->rewinder != NULL)
    return;

  if (intent == CAVE_INTENT_RESTART)
    cave_play_again (self);
  else if (intent == CAVE_INTENT_PAUSE && cave_play_is_running (self))
    cave_play_show_card (self);
  else if (intent == CAVE_INTENT_PAUSE && !cave_play_is_over (self))
    cave_play_resume (self);
}

static gboolean
works_the_card (guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_Tab ||
         (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down);
}

/* F3 cannot be bound, F1 is help, and F4 has a use in a playtest; but a player who has bound one of
 * them keeps it. */
static gboolean
is_bound (CavePlayView *self, guint keycode)
{
  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    for (int slot = 0; slot < CAVE_FIRST_PAD_SLOT; slot++)
      if (cave_input_equal (self->controls.scheme.bindings.of[action][slot],
                            cave_input_of_key (keycode)))
        return TRUE;

  return FALSE;
}

static CaveIntent
set_key (CavePlayView *self, guint keycode, gboolean down)
{
  CaveInput key = cave_input_of_key (keycode);
  CaveIntent first = cave_controls_set (&self->controls, key, down, running_world (self));
  CaveIntent second = self->seats.partner == CAVE_PARTNER_KEYS
                        ? cave_controls_set (&self->second, key, down, running_world (self))
                        : CAVE_INTENT_PLAY;

  if (down && cave_play_is_running (self) && is_bound (self, keycode))
    cave_seats_note_key (&self->seats, g_get_monotonic_time ());

  return MAX (first, second);
}

static gboolean
on_key_pressed (CavePlayView *self, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean was_running = cave_play_is_running (self), is_repeating = keycode == self->last_key;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  CaveIntent intent;

  if (keyval == GDK_KEY_F4 && self->mode == CAVE_PLAY_TEST && !(state & GDK_ALT_MASK) &&
      !is_bound (self, keycode))
    {
      self->last_key = keycode;
      if (!is_repeating)
        gtk_toggle_button_set_active (self->signals_toggle,
                                      !gtk_toggle_button_get_active (self->signals_toggle));
      return GDK_EVENT_STOP;
    }

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || keyval == GDK_KEY_F10 ||
      ((keyval == GDK_KEY_F1 || keyval == GDK_KEY_F3) && !is_bound (self, keycode)) ||
      (self->rewinder != NULL && keyval != GDK_KEY_F5) ||
      (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return GDK_EVENT_PROPAGATE;

  self->last_key = keycode;
  intent = set_key (self, keycode, TRUE);

  /* The card has its own use for some keys, but not for one that is still held from the fight. */
  if (!was_running && works_the_card (keyval))
    return is_repeating;

  if (keyval == GDK_KEY_F5 && self->mode == CAVE_PLAY_TEST)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.leave", NULL);
  else if (keyval == GDK_KEY_BackSpace && self->mode == CAVE_PLAY_TEST)
    cave_play_rewind (self);
  else
    obey (self, intent);

  /* Tab and the like would take the focus away in the middle of a fight. */
  return was_running || intent != CAVE_INTENT_PLAY || keyval == GDK_KEY_F5 ||
         self->rewinder != NULL;
}

static void
on_key_released (CavePlayView *self, guint keyval, guint keycode, GdkModifierType state)
{
  self->last_key = keycode == self->last_key ? 0 : self->last_key;
  set_key (self, keycode, FALSE);
}

/* A click gesture follows one button at a time, and players fire and dash together. */
static gboolean
on_pointer_event (CavePlayView *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    obey (self,
          cave_controls_set (&self->controls,
                             (CaveInput){ CAVE_INPUT_MOUSE, gdk_button_event_get_button (event) },
                             type == GDK_BUTTON_PRESS, running_world (self)));

  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_scrolled (CavePlayView *self)
{
  CaveInput wheel = { CAVE_INPUT_MOUSE, CAVE_MOUSE_WHEEL };
  gint64 now = g_get_monotonic_time ();
  gboolean is_new = now - self->last_scroll > WHEEL_REST;
  CaveIntent intent = cave_controls_set (&self->controls, wheel, is_new, running_world (self));

  self->last_scroll = now;
  cave_controls_set (&self->controls, wheel, FALSE, running_world (self));
  obey (self, intent);
  return GDK_EVENT_PROPAGATE;
}

static void
on_pointer_entered (CavePlayView *self, double x, double y)
{
  self->pointer = cave_vec (x, y);
  self->has_pointer = TRUE;
}

static void
on_pointer_moved (CavePlayView *self, double x, double y)
{
  if (self->controls.aim_source != CAVE_AIM_POINTER &&
      !cave_vec_within (self->pointer, cave_vec (x, y), TAKING_DISTANCE))
    {
      self->controls.aim_source = CAVE_AIM_POINTER;
      cave_play_name_keys (self);
    }

  if (self->controls.aim_source == CAVE_AIM_POINTER)
    on_pointer_entered (self, x, y);
}

/* No release arrives for a key that is let go elsewhere. */
void
cave_play_let_go (CavePlayView *self)
{
  cave_controls_let_go (&self->controls);
  cave_controls_let_go (&self->second);
  self->last_key = 0;

  if (cave_play_is_running (self))
    cave_play_show_card (self);
}

void
cave_play_keep_pad (CavePlayView *self)
{
  self->keeps_pad_until = g_get_monotonic_time () + LAST_PRESSES;
}

static gboolean
on_pad (CavePlayView *self, const CavePadReading *reading)
{
  if (!cave_play_is_running (self))
    {
      gboolean keeps = g_get_monotonic_time () < self->keeps_pad_until;

      /* One who taps the cross wants the card, and is not still mashing a button. */
      if (keeps && (reading->pad.pressed & ~CAVE_PAD_CROSS) != 0)
        cave_play_keep_pad (self);

      cave_controls_set_pad (&self->controls, &(CavePad){ 0 }, NULL);
      cave_controls_set_pad (&self->second, &(CavePad){ 0 }, NULL);
      self->last_pads = reading->each;
      return keeps;
    }

  obey (self, cave_play_share_pads (self, &reading->each));
  self->last_pads = reading->each;
  return TRUE;
}

static void
on_active_changed (CavePlayView *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!cave_window_has_attention (window) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    cave_play_let_go (self);
}

static void
apply_options (CavePlayView *self)
{
  cave_play_read_schemes (self);
  cave_settings_get_lessons (&self->coach);
  cave_play_name_keys (self);
}

void
cave_play_input_start (CavePlayView *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_active_changed), self,
                           G_CONNECT_SWAPPED);
  cave_follow_inner_dialog (window, self, G_CALLBACK (on_active_changed));
  g_signal_connect_object (cave_devices_get (), "pad", G_CALLBACK (on_pad), self,
                           G_CONNECT_SWAPPED);

  self->seats.pads[0] = cave_devices_get_state ().uses_pad ? cave_devices_get_reading ()->id : 0;
  cave_settings_follow (self, G_CALLBACK (apply_options));

  if (cave_devices_get_state ().uses_pad)
    self->controls.aim_source = CAVE_AIM_STICK;
  else if (cave_bindings_get_arrows_fire (&self->controls.scheme.bindings))
    self->controls.aim_source = CAVE_AIM_KEYS;
  cave_follow (cave_devices_get (), self, G_CALLBACK (cave_play_name_keys));
}

void
cave_play_input_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_event);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_moved);
}
