#include "app/screen/screen.h"

#include <glib/gi18n.h>

#include "app/common/next-frame.h"
#include "app/common/pixels.h"
#include "app/common/run-words.h"
#include "app/common/settings.h"
#include "app/common/toolkit.h"
#include "app/common/widgets.h"
#include "app/pad/devices.h"
#include "app/screen/frame-presenter.h"
#include "app/screen/frame-stats.h"
#include "render/resolution.h"
#include "run/pacer.h"
#include "sound/soundtrack.h"

#define LONGEST_STARVATION (G_USEC_PER_SEC / 4)

struct _CaveScreen
{
  GtkDrawingArea parent_instance;

  CaveFrameStats *readout; /* NULL while it is off. */
  CaveScene *scene;
  CaveFramePresenter presenter;
  CaveResolution resolution;
  CavePixels pixels; /* Of the last picture. */
  const CaveRun *run;
  gboolean follows_ghost;
  int floor; /* Whose music is playing. */
  CaveSoundtrack soundtrack;

  CavePacer pacer;
  guint clock; /* The tick callback; or 0. */
  CaveFrameFunc func;
  gpointer data;
  int ticks_taken; /* In this frame. */
  guint idle_source;
  gint64 idle_since;

  CaveReticlePlace reticle;
  CaveVec pointer; /* On the widget. */
  gboolean has_pointer;

  gboolean may_sleep;
  guint wakefulness; /* The cookie that keeps the monitor on; or 0. */
};

G_DEFINE_FINAL_TYPE (CaveScreen, cave_screen, GTK_TYPE_DRAWING_AREA)

CaveScene *
cave_screen_get_scene (CaveScreen *self)
{
  return self->scene;
}

static void
update_readout (CaveScreen *self)
{
  if (self->readout != NULL && self->run != NULL)
    cave_frame_stats_update (self->readout, self->run->world, cave_scene_get_effects (self->scene));
}

static gboolean
toggle_readout (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  CaveScreen *self = CAVE_SCREEN (widget);

  if (self->readout != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->readout)));
  else
    {
      self->readout = cave_frame_stats_new ();
      gtk_widget_set_parent (GTK_WIDGET (self->readout), widget);
    }

  update_readout (self);
  return TRUE;
}

static void
follow_music (CaveScreen *self, gboolean is_new_floor)
{
  if (cave_soundtrack_follow (&self->soundtrack, self->run->world, is_new_floor))
    cave_speaker_choose_music (cave_devices_get_speaker (), self->soundtrack.music);
}

void
cave_screen_show (CaveScreen *self, const CaveRun *run, gboolean follows_ghost)
{
  g_autofree char *title = cave_describe_floor (run);

  self->run = run;
  self->follows_ghost = follows_ghost;
  if (follows_ghost)
    cave_scene_enter_as_ghost (self->scene, run->world, &run->world->players.at[0], title);
  else
    cave_scene_enter (self->scene, run->world, &run->world->players.at[0], title);

  cave_scene_name_floors (self->scene, run->dungeon);
  follow_music (self, run->floor != self->floor);

  self->floor = run->floor;
  update_readout (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
cave_screen_greet (CaveScreen *self, gboolean has_descended)
{
  char *greeting = cave_greet_floor (self->run, has_descended);
  char *lead = has_descended && !self->follows_ghost ? cave_describe_lead (self->run) : NULL;

  if (has_descended)
    cave_speaker_play (cave_devices_get_speaker (), "descend");

  cave_scene_fade (self->scene, has_descended);
  if (greeting != NULL)
    cave_scene_say (self->scene, greeting);
  if (lead != NULL)
    cave_scene_say_of_ghost (self->scene, lead);
}

gboolean
cave_screen_locate (CaveScreen *self, CaveVec place, CaveVec *point)
{
  return cave_scene_locate (self->scene, cave_pixels_locate (&self->pixels, place), point);
}

void
cave_screen_set_reticle (CaveScreen *self, CaveReticlePlace place)
{
  self->reticle = place;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), place != CAVE_RETICLE_NONE ? "none" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pointer_moved (CaveScreen *self, double x, double y)
{
  self->pointer = cave_vec (x, y);
  self->has_pointer = TRUE;
}

static void
on_pointer_left (CaveScreen *self)
{
  self->has_pointer = FALSE;
}

static void
place_reticle (CaveScreen *self)
{
  gboolean is_away = self->reticle == CAVE_RETICLE_AT_POINTER && !self->has_pointer;

  cave_scene_show_reticle (self->scene, 0, is_away ? CAVE_RETICLE_NONE : self->reticle,
                           cave_pixels_locate (&self->pixels, self->pointer));
}

void
cave_screen_observe (CaveScreen *self, gboolean is_heard)
{
  guint bosses_met = cave_scene_get_name_card (self->scene)->n_met;

  cave_scene_observe (self->scene);
  follow_music (self, FALSE);
  if (!is_heard)
    return;

  cave_speaker_observe (cave_devices_get_speaker (), self->run->world);
  if (cave_scene_get_name_card (self->scene)->n_met > bosses_met)
    cave_speaker_play (cave_devices_get_speaker (), "entrance");
}

void
cave_screen_stop_for_blows (CaveScreen *self)
{
  cave_pacer_stop_for (&self->pacer, cave_scene_take_stop (self->scene));
}

static void
on_idle (gpointer data)
{
  ((CaveScreen *) data)->idle_source = 0;
}

/* Where drawing takes all the time there is, GTK's idle work, such as talking to a screen reader,
 * would never get a turn. A frame is then left out now and again. */
static gboolean
is_starving_idle_work (CaveScreen *self, gint64 now)
{
  if (self->idle_source == 0)
    {
      self->idle_source = g_idle_add_once (on_idle, self);
      self->idle_since = now;
    }

  return now - self->idle_since > LONGEST_STARVATION;
}

static void
play_timed_frame (CaveScreen *self, double seconds, gint64 interval)
{
  gint64 start = g_get_monotonic_time ();

  self->func (self->data, seconds);

  if (self->ticks_taken > 0)
    cave_frame_stats_add (self->readout, CAVE_COST_TICK, g_get_monotonic_time () - start,
                          self->ticks_taken);
  if (interval > 0)
    cave_frame_stats_add (self->readout, CAVE_COST_FRAME, interval, 1);
  if (cave_frame_stats_is_due (self->readout))
    update_readout (self);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  CaveScreen *self = CAVE_SCREEN (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 interval = self->pacer.last_frame != 0 ? now - self->pacer.last_frame : 0;
  double seconds = cave_pacer_begin_frame (&self->pacer, now);

  cave_scene_advance (self->scene, seconds);
  self->ticks_taken = 0;
  if (self->readout != NULL)
    play_timed_frame (self, seconds, interval);
  else
    self->func (self->data, seconds);

  if (self->clock == 0 || !is_starving_idle_work (self, now))
    gtk_widget_queue_draw (widget);

  return G_SOURCE_CONTINUE;
}

static void
update_wakefulness (CaveScreen *self)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_awake = self->clock != 0 && !self->may_sleep && gtk_widget_get_mapped (widget);

  if (is_awake && self->wakefulness == 0)
    self->wakefulness =
      gtk_application_inhibit (application, GTK_WINDOW (gtk_widget_get_root (widget)),
                               GTK_APPLICATION_INHIBIT_IDLE, _ ("Showing a run"));
  else if (!is_awake && self->wakefulness != 0)
    {
      gtk_application_uninhibit (application, self->wakefulness);
      self->wakefulness = 0;
    }
}

void
cave_screen_let_sleep (CaveScreen *self, gboolean may_sleep)
{
  self->may_sleep = may_sleep;
  update_wakefulness (self);
}

void
cave_screen_start (CaveScreen *self, CaveFrameFunc func, gpointer data)
{
  self->func = func;
  self->data = data;
  self->pacer.last_frame = self->pacer.stop_left = 0;
  if (self->clock == 0)
    self->clock = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);

  update_wakefulness (self);
  cave_speaker_set_paused (cave_devices_get_speaker (), FALSE);
}

void
cave_screen_stop (CaveScreen *self)
{
  if (self->clock != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->clock);
  self->clock = 0;

  update_wakefulness (self);
  cave_speaker_set_paused (cave_devices_get_speaker (), self->run != NULL && self->run->tick > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
cave_screen_is_running (CaveScreen *self)
{
  return self->clock != 0;
}

void
cave_screen_set_speed (CaveScreen *self, int speed)
{
  self->pacer.slowdown = 100 - speed;
}

gboolean
cave_screen_take_tick (CaveScreen *self)
{
  while (self->clock != 0 && cave_pacer_take_tick (&self->pacer))
    if (!cave_scene_is_fading_out (self->scene))
      {
        self->ticks_taken++;
        return TRUE;
      }

  return FALSE;
}

static void
place_ghost (CaveScreen *self, double blend)
{
  const CaveRun *run = self->run;
  double tick = cave_run_status (run) == CAVE_RUN_PLAYING ? run->tick - 1 + blend : run->tick;
  CavePose pose;

  if (run->ghost != NULL && cave_track_locate (run->ghost, 0, MAX (tick, 0), &pose) &&
      pose.floor == run->floor)
    cave_scene_show_ghost (self->scene, pose.position, pose.velocity);
  else
    cave_scene_hide_ghost (self->scene);

  if (run->ghost != NULL && cave_track_locate (run->ghost, 1, MAX (tick, 0), &pose) &&
      pose.floor == run->floor)
    cave_scene_show_second_ghost (self->scene, pose.position, pose.velocity);
}

static cairo_surface_t *
draw (CaveScreen *self)
{
  CaveFrame frame = { self->pixels.width, self->pixels.height, self->pixels.scale,
                      self->clock != 0 ? cave_pacer_blend (&self->pacer) : 1 };
  gint64 start = g_get_monotonic_time ();
  cairo_surface_t *picture;

  /* A pause in the middle of a fade would leave the player looking at black. */
  if (self->clock == 0)
    cave_scene_skip_fade (self->scene);

  place_ghost (self, frame.blend);
  place_reticle (self);
  frame.halves_world = cave_resolution_is_half (&self->resolution, frame.height,
                                                cave_scene_is_fading_out (self->scene));
  picture = cave_scene_draw (self->scene, &frame);
  if (self->clock != 0 && cave_scene_is_ready (self->scene))
    cave_resolution_note (&self->resolution, start, g_get_monotonic_time ());
  if (self->clock == 0 && !cave_scene_is_ready (self->scene))
    cave_call_next_frame (self, G_CALLBACK (gtk_widget_queue_draw), self);

  if (self->readout != NULL)
    cave_frame_stats_add (self->readout, CAVE_COST_DRAWING, g_get_monotonic_time () - start, 1);

  return picture;
}

/* In place of a draw function, whose Cairo node a GPU would have to paint into an image first. */
static void
cave_screen_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CaveScreen *self = CAVE_SCREEN (widget);

  self->pixels = cave_pixels_of (widget);
  if (self->run != NULL && self->pixels.width > 0 && self->pixels.height > 0)
    cave_frame_presenter_append (&self->presenter, widget, snapshot, draw (self));

  if (self->readout != NULL)
    gtk_widget_snapshot_child (widget, GTK_WIDGET (self->readout), snapshot);
}

static void
apply_comfort (CaveScreen *self)
{
  cave_scene_set_comfort (self->scene, cave_settings_get_comfort ());
  self->resolution.choice = g_settings_get_enum (cave_settings_get (), "world-resolution");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
cave_screen_dispose (GObject *object)
{
  CaveScreen *self = CAVE_SCREEN (object);

  if (self->readout != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->readout)));

  G_OBJECT_CLASS (cave_screen_parent_class)->dispose (object);
}

static void
cave_screen_finalize (GObject *object)
{
  CaveScreen *self = CAVE_SCREEN (object);

  g_clear_handle_id (&self->idle_source, g_source_remove);
  cave_frame_presenter_clear (&self->presenter);
  cave_scene_free (self->scene);
  cave_soundtrack_clear (&self->soundtrack);

  G_OBJECT_CLASS (cave_screen_parent_class)->finalize (object);
}

static void
cave_screen_class_init (CaveScreenClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cave_screen_dispose;
  G_OBJECT_CLASS (klass)->finalize = cave_screen_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = cave_screen_snapshot;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  cave_frame_presenters_init ();
}

static void
cave_screen_init (CaveScreen *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_pointer_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  self->scene = cave_scene_new ();
  cave_scene_set_patience (self->scene, CAVE_USUAL_PATIENCE);
  gtk_shortcut_controller_add_shortcut (
    cave_shortcuts_new (GTK_WIDGET (self), GTK_PHASE_BUBBLE),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F3, 0),
                      gtk_callback_action_new (toggle_readout, NULL, NULL)));
  gtk_widget_add_css_class (GTK_WIDGET (self), "cave-canvas");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("The cave"), -1);
  g_signal_connect (self, "realize", G_CALLBACK (cave_redraw_with_scale), NULL);
  g_signal_connect (self, "map", G_CALLBACK (update_wakefulness), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (update_wakefulness), NULL);
  cave_settings_follow (self, G_CALLBACK (apply_comfort));
}
