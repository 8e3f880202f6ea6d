#include "app/play/play-view-private.h"

#include <glib/gi18n.h>

#include "app/devices.h"
#include "app/dialogs.h"
#include "app/focus.h"
#include "app/widgets.h"
#include "dungeon/shipped.h"
#include "run/slot.h"
#include "sim/trail.h"

/* How long the last moment plays on before the card covers it. */
#define DEATH_SECONDS 1.2
#define VICTORY_SECONDS 0.3

/* The card hid the fight, so a continued run gives the player a look at it first. */
#define READY_SECONDS 0.8

#define LONGEST_STARVATION (G_USEC_PER_SEC / 4)

G_DEFINE_FINAL_TYPE (CavePlayView, cave_play_view, ADW_TYPE_BIN)

static void
play_sound (const char *effect)
{
  cave_speaker_play (cave_devices_get_speaker (), effect);
}

void
cave_play_show_card (CavePlayView *self)
{
  if (cave_play_is_running (self) && !cave_play_is_over (self))
    play_sound ("pause");

  cave_speaker_set_paused (cave_devices_get_speaker (), self->run->tick > 0);
  if (self->clock != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->canvas), self->clock);
  self->clock = 0;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.pause", FALSE);
  cave_play_name_keys (self);
  cave_run_card_present (self->card);
  gtk_widget_set_focusable (GTK_WIDGET (self->canvas), FALSE);
}

static gboolean
store (CavePlayView *self, GError **error)
{
  if (self->mode != CAVE_PLAY_TEST && !self->is_stored)
    self->is_stored = cave_slot_store_run (self->slot, self->run, error);

  return self->mode == CAVE_PLAY_TEST || self->is_stored;
}

static void
store_or_complain (CavePlayView *self)
{
  g_autoptr (GError) error = NULL;

  if (store (self, &error))
    return;

  cave_play_show_card (self);
  cave_show_error (self, _ ("Could Not Save the Run"), error);
}

static void
show_floor (CavePlayView *self)
{
  g_autofree char *floor = cave_describe_floor (self->run);

  cave_scene_enter (self->scene, self->run->world, floor);
  cave_speaker_play_music (cave_devices_get_speaker (),
                           cave_theme_names[self->run->world->floor->theme]);
}

/* NULL if there is nothing to say. */
static char *
greet_floor (const CaveRun *run, gboolean has_descended)
{
  const char *title = run->world->floor->title;

  if (title != NULL)
    return g_strdup_printf (_ ("Floor %d: %s"), run->floor, cave_shipped_translate (title));

  if (!has_descended)
    return NULL;

  return g_strdup_printf (run->dungeon->endless ? _ ("Down you go. Year %d begins")
                                                : _ ("Down you go, to floor %d"),
                          run->floor);
}

static void
announce_floor (CavePlayView *self, gboolean has_descended)
{
  char *greeting = greet_floor (self->run, has_descended);

  show_floor (self);
  cave_scene_fade (self->scene, has_descended);

  if (greeting != NULL)
    cave_scene_say (self->scene, greeting);
}

static void
observe_tick (CavePlayView *self)
{
  cave_scene_observe (self->scene);
  cave_speaker_observe (cave_devices_get_speaker (), self->run->world);
  cave_devices_rumble (cave_rumble_of_tick (self->run->world));
}

static void
run_tick (CavePlayView *self)
{
  CaveCommand command = cave_play_take_command (self);
  int floor = self->run->floor;

  command.buttons |= (guint8) self->asked;
  self->asked = 0;
  self->is_stored = FALSE;
  cave_run_step (self->run, &command);
  if (self->trail != NULL)
    cave_trail_observe (self->trail, self->run->world, self->run->floor);

  if (self->run->floor != floor)
    {
      play_sound ("descend");
      announce_floor (self, TRUE);
    }
  else
    observe_tick (self);
  cave_play_follow_hands (self, &command);

  if (self->run->floor != floor || cave_play_is_over (self))
    store_or_complain (self);
}

static void
on_idle (gpointer data)
{
  ((CavePlayView *) data)->idle_source = 0;
}

/* Where drawing takes all the time there is, GTK's idle work, such as talking to a screen reader,
 * would never get a turn. A frame is then left out now and again. */
static gboolean
is_starving_idle_work (CavePlayView *self, gint64 now)
{
  if (self->idle_source == 0)
    {
      self->idle_source = g_idle_add_once (on_idle, self);
      self->idle_since = now;
    }

  return now - self->idle_since > LONGEST_STARVATION;
}

static gboolean
on_frame (GtkWidget *canvas, GdkFrameClock *clock, gpointer data)
{
  CavePlayView *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = cave_pacer_begin_frame (&self->pacer, now);
  double wait = cave_run_status (self->run) == CAVE_RUN_DEAD ? DEATH_SECONDS : VICTORY_SECONDS;

  self->ready_in -= seconds;
  cave_scene_advance (self->scene, seconds);
  while (cave_play_is_running (self) && cave_pacer_take_tick (&self->pacer))
    if (self->ready_in <= 0 && !cave_scene_is_fading_out (self->scene) &&
        (self->asked != 0 || !cave_play_is_over (self)))
      run_tick (self);

  self->over_for = cave_play_is_over (self) && self->asked == 0 ? self->over_for + seconds : 0;
  if (self->over_for > wait)
    {
      play_sound (cave_run_status (self->run) == CAVE_RUN_DEAD ? "defeat" : "victory");
      cave_play_keep_pad (self);
      cave_play_show_card (self);
    }

  if (self->clock == 0 || !is_starving_idle_work (self, now))
    gtk_widget_queue_draw (canvas);

  return G_SOURCE_CONTINUE;
}

void
cave_play_resume (CavePlayView *self)
{
  if (self->ready_in > 0)
    cave_scene_say (self->scene, g_strdup (self->run->world->tick == 0 && self->run->rerolls > 0
                                             ? _ ("This floor starts anew")
                                             : _ ("Back into the cave")));

  if (gtk_widget_get_visible (GTK_WIDGET (self->card)))
    play_sound ("resume");

  cave_speaker_set_paused (cave_devices_get_speaker (), FALSE);
  self->pacer.last_frame = 0;
  cave_controls_drop_taps (&self->controls);
  if (self->clock == 0)
    self->clock = gtk_widget_add_tick_callback (GTK_WIDGET (self->canvas), on_frame, self, NULL);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.pause", TRUE);
  gtk_widget_set_focusable (GTK_WIDGET (self->canvas), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_widget_set_visible (GTK_WIDGET (self->card), FALSE);
  cave_play_name_keys (self);
}

static void
begin_run (CavePlayView *self, gboolean tells_story)
{
  self->is_stored = FALSE;
  announce_floor (self, FALSE);

  if (tells_story && self->run->dungeon->intro != NULL)
    cave_play_show_card (self);
  else
    cave_play_resume (self);

  store_or_complain (self);
}

static void
restart (gpointer data)
{
  CavePlayView *self = data;
  g_autoptr (CaveRun) finished = self->run;
  /* A playtest goes back to the very floor that the editor shows. */
  guint64 seed = self->mode == CAVE_PLAY_TEST ? finished->seed : cave_run_random_seed ();

  self->run = cave_run_new (finished->dungeon, seed, self->first_floor, NULL);
  cave_run_equip (self->run, finished->character, finished->weapon);
  if (self->trail != NULL)
    g_ptr_array_set_size (self->trail, 0);
  begin_run (self, FALSE);
}

static void
on_failure_answered (gpointer owner, const char *answer, const char *text)
{
  CavePlayView *self = owner;

  if (g_str_equal (answer, "retry"))
    cave_play_view_leave (self, self->proceed, self->proceed_data);
  else
    self->proceed (self->proceed_data);
}

void
cave_play_view_leave (CavePlayView *self, CaveProceedFunc proceed, gpointer data)
{
  g_autoptr (GError) error = NULL;

  cave_play_show_card (self);
  if (store (self, &error))
    {
      proceed (data);
      return;
    }

  self->proceed = proceed;
  self->proceed_data = data;
  cave_ask (self,
            &(CaveQuestion){ _ ("Could Not Save the Run"),
                             error->message,
                             { { "discard", _ ("_Discard Progress"), ADW_RESPONSE_DESTRUCTIVE },
                               { "retry", _ ("_Try Again"), ADW_RESPONSE_SUGGESTED } } },
            on_failure_answered);
}

void
cave_play_again (CavePlayView *self)
{
  if (cave_play_is_over (self) && !cave_run_can_go_on (self->run))
    cave_play_view_leave (self, restart, self);
}

static void
on_proceed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  self->asked = cave_run_can_go_on (self->run) ? CAVE_BUTTON_GO_ON : 0;
  if (cave_play_is_over (self) && self->asked == 0)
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
  if (cave_play_is_over (CAVE_PLAY_VIEW (widget)) || CAVE_PLAY_VIEW (widget)->run->tick == 0)
    on_leave (widget, NULL, NULL);
  else
    cave_play_resume (CAVE_PLAY_VIEW (widget));
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CavePlayView *self = data;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  CaveFrame frame = { width * scale, height * scale, scale, cave_pacer_blend (&self->pacer) };

  /* A pause in the middle of a fade would leave the player looking at black. */
  if (self->clock == 0)
    cave_scene_skip_fade (self->scene);

  cave_paint_picture (cr, cave_scene_draw (self->scene, &frame), frame.scale);
}

/* Starting may need to show an alert, and that needs the window. */
static void
cave_play_view_root (GtkWidget *widget)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  GTK_WIDGET_CLASS (cave_play_view_parent_class)->root (widget);
  g_object_bind_property (gtk_widget_get_root (widget), "fullscreened", self->header, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  cave_play_input_start (self);

  if (self->mode != CAVE_PLAY_SAVED)
    begin_run (self, self->mode == CAVE_PLAY_NEW);
  else
    show_floor (self);
}

static gboolean
cave_play_view_grab_focus (GtkWidget *widget)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  if (self->clock != 0)
    return gtk_widget_grab_focus (GTK_WIDGET (self->canvas));

  cave_play_show_card (self);
  return TRUE;
}

static void
cave_play_view_finalize (GObject *object)
{
  CavePlayView *self = CAVE_PLAY_VIEW (object);

  g_clear_handle_id (&self->idle_source, g_source_remove);
  cave_scene_free (self->scene);
  g_clear_pointer (&self->trail, g_ptr_array_unref);
  cave_run_free (self->run);

  G_OBJECT_CLASS (cave_play_view_parent_class)->finalize (object);
}

static void
cave_play_view_class_init (CavePlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_play_view_finalize;
  widget_class->root = cave_play_view_root;
  cave_focus_install (widget_class, cave_play_view_grab_focus);

  gtk_widget_class_install_action (widget_class, "play.proceed", NULL, on_proceed);
  gtk_widget_class_install_action (widget_class, "play.retry", NULL, on_retry);
  gtk_widget_class_install_action (widget_class, "play.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "play.leave", NULL, on_leave);
  gtk_widget_class_install_action (widget_class, "play.back", NULL, on_back);

  g_type_ensure (CAVE_TYPE_RUN_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("play-view"));
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, canvas);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, title);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, card);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, header);
  cave_play_input_install (widget_class);
}

static void
cave_play_view_init (CavePlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->canvas, draw, self, NULL);
  self->scene = cave_scene_new ();
}

CavePlayView *
cave_play_view_new (CaveRun *run, CavePlayMode mode, int slot)
{
  CavePlayView *self = g_object_new (CAVE_TYPE_PLAY_VIEW, NULL);
  g_autofree char *slot_name = g_strdup_printf (_ ("Slot %d"), slot);

  self->run = run;
  self->mode = mode;
  self->slot = slot;
  self->first_floor = mode == CAVE_PLAY_TEST ? run->floor : 1;
  self->is_stored = mode == CAVE_PLAY_SAVED;
  self->ready_in = mode == CAVE_PLAY_SAVED ? READY_SECONDS : 0;

  adw_window_title_set_title (self->title, cave_dungeon_title (run->dungeon->name));
  adw_window_title_set_subtitle (self->title, mode == CAVE_PLAY_TEST ? _ ("Playtest · F5 goes back")
                                                                     : slot_name);
  return self;
}

CavePlayView *
cave_play_view_new_playtest (CaveRun *run, GPtrArray *trail)
{
  CavePlayView *self = cave_play_view_new (run, CAVE_PLAY_TEST, 0);

  self->trail = g_ptr_array_ref (trail);
  return self;
}
