#include "app/pad/devices.h"

#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/pad/pad-menus.h"

/* In milliseconds. SDL has nothing to wait on, so it is asked: seldom, unless a pad could be in
 * use. */
#define QUICK_POLL 8
#define SLOW_POLL 400

/* In pixels. A smaller move may be only the desk shaking. */
#define NUDGE 6

struct _CaveDevices
{
  GObject parent_instance;

  CaveSpeaker *speaker;
  CaveGamepads *gamepads; /* NULL until they are switched on. */
  CavePadReading reading;
  CavePadMenus menus;
  gboolean was_touched;
  guint poll_source, poll_interval;
  CaveDeviceState state;
  CaveVec pointer; /* Where it last counted as having moved, on this surface. */
  gconstpointer surface;
};

G_DEFINE_FINAL_TYPE (CaveDevices, cave_devices, G_TYPE_OBJECT)

static guint changed_signal, pad_signal;
static CaveDevices *devices;

static void
set_state (CaveDevices *self, CaveDeviceState state)
{
  if (memcmp (&state, &self->state, sizeof state) == 0)
    return;

  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

/* Transfer none: the window with the focus, or the dialog over it. NULL if another program has it.
 */
static GtkWindow *
find_active_window (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *active = NULL;

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data) && gtk_widget_get_mapped (link->data))
      active = link->data;

  for (GList *link = windows; link != NULL && active != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == active && gtk_widget_get_mapped (link->data))
      return link->data;

  return active;
}

static gboolean poll_pads (gpointer data);

static void
poll_every (CaveDevices *self, guint interval)
{
  if (interval == self->poll_interval)
    return;

  g_clear_handle_id (&self->poll_source, g_source_remove);
  self->poll_source = g_timeout_add (interval, poll_pads, self);
  self->poll_interval = interval;
}

static gboolean
poll_pads (gpointer data)
{
  CaveDevices *self = data;
  CavePadReading reading = cave_gamepads_read (self->gamepads);
  GtkWindow *window = reading.count > 0 || self->reading.count > 0 ? find_active_window () : NULL;
  CaveDeviceState state = self->state;
  gboolean is_touched = cave_pad_is_touched (&reading.pad), is_taken = FALSE;
  gboolean is_picked_up = (is_touched && !self->was_touched) || reading.pad.pressed != 0;

  /* Losing a pad matters only if it was in use. */
  reading.was_unplugged &= state.uses_pad;
  self->reading = reading;
  self->was_touched = is_touched;
  state.n_pads = reading.count;
  state.style = reading.count > 0 ? reading.style : state.style;
  state.uses_pad = reading.count > 0 && (state.uses_pad || (window != NULL && is_picked_up));
  set_state (self, state);
  poll_every (self, reading.count > 0 || !reading.is_ready ? QUICK_POLL : SLOW_POLL);

  if (window == NULL)
    return G_SOURCE_CONTINUE;

  g_signal_emit (self, pad_signal, 0, &reading, &is_taken);

  if (is_taken)
    cave_pad_menus_stand_by (&self->menus);
  else if (state.uses_pad)
    cave_pad_menus_drive (&self->menus, window, &reading.pad, g_get_monotonic_time ());

  return G_SOURCE_CONTINUE;
}

static gboolean
on_event (CaveDevices *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  CaveDeviceState state = self->state;
  CaveVec place;

  if (type == GDK_KEY_PRESS)
    state.layout = (int) gdk_key_event_get_layout (event);

  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS)
    state.uses_pad = FALSE;
  else if (type == GDK_MOTION_NOTIFY && gdk_event_get_position (event, &place.x, &place.y) &&
           !cave_vec_within (place, self->pointer, NUDGE))
    {
      /* A window that opens under a resting pointer is told of it too. */
      state.uses_pad &= gdk_event_get_surface (event) != self->surface;
      self->surface = gdk_event_get_surface (event);
      self->pointer = place;
    }

  set_state (self, state);
  return GDK_EVENT_PROPAGATE;
}

/* GTK hides the ring round the focus a few seconds after a key, and a pad sends none. */
static void
mark_window (GtkWidget *window)
{
  if (devices->state.uses_pad)
    gtk_widget_add_css_class (window, "with-pad");
  else
    gtk_widget_remove_css_class (window, "with-pad");
}

static void
watch_windows (CaveDevices *self, guint position, guint removed, guint added, GListModel *windows)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
      GtkEventController *controller = gtk_event_controller_legacy_new ();

      gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
      g_signal_connect_object (controller, "event", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
      gtk_widget_add_controller (window, controller);
      cave_follow (self, window, G_CALLBACK (mark_window));
    }
}

static void
set_volumes (CaveDevices *self)
{
  cave_speaker_set_volumes (self->speaker, cave_settings_get_share ("music-volume"),
                            cave_settings_get_share ("effects-volume"));
}

static void
play_sample (CaveDevices *self)
{
  cave_speaker_play (self->speaker, "sample");
}

static void
cave_devices_finalize (GObject *object)
{
  CaveDevices *self = CAVE_DEVICES (object);

  g_clear_handle_id (&self->poll_source, g_source_remove);
  cave_speaker_free (self->speaker);
  g_clear_pointer (&self->gamepads, cave_gamepads_free);

  G_OBJECT_CLASS (cave_devices_parent_class)->finalize (object);
}

static void
cave_devices_class_init (CaveDevicesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_devices_finalize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_DEVICES);
  pad_signal =
    g_signal_new ("pad", CAVE_TYPE_DEVICES, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                  NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
}

static void
cave_devices_init (CaveDevices *self)
{
  self->speaker = cave_speaker_new ();
  self->menus.speaker = self->speaker;
  cave_follow (cave_settings_get (), self, G_CALLBACK (set_volumes));
  g_signal_connect_object (cave_settings_get (), "changed::effects-volume",
                           G_CALLBACK (play_sample), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (watch_windows),
                           self, G_CONNECT_SWAPPED);
}

void
cave_devices_open (void)
{
  devices = g_object_new (CAVE_TYPE_DEVICES, NULL);
}

void
cave_devices_switch_on (void)
{
  if (devices->gamepads != NULL)
    return;

  devices->gamepads = cave_gamepads_new ();
  poll_every (devices, QUICK_POLL);
  cave_speaker_switch_on (devices->speaker);
}

void
cave_devices_close (void)
{
  g_clear_object (&devices);
}

CaveDevices *
cave_devices_get (void)
{
  return devices;
}

CaveSpeaker *
cave_devices_get_speaker (void)
{
  return devices->speaker;
}

CaveDeviceState
cave_devices_get_state (void)
{
  return devices->state;
}

const CavePadReading *
cave_devices_get_reading (void)
{
  return &devices->reading;
}

void
cave_devices_rumble (int pad, CaveRumble rumble)
{
  if (rumble.seconds > 0 && pad != 0 && g_settings_get_boolean (cave_settings_get (), "rumble"))
    cave_gamepads_rumble (devices->gamepads, pad, rumble);
}
