#include "app/play/play-view.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/play/controls.h"
#include "app/play/run-card.h"
#include "app/widgets.h"
#include "dungeon/shipped.h"
#include "render/scene.h"
#include "run/pacer.h"
#include "run/slot.h"
#include "sim/trail.h"

/* How long the last moment plays on before the card covers it. */
#define DEATH_SECONDS 1.2
#define VICTORY_SECONDS 0.3

/* The card hid the fight, so a continued run gives the player a look at it first. */
#define READY_SECONDS 0.8

#define LONGEST_STARVATION (G_USEC_PER_SEC / 4)

struct _CavePlayView
{
  AdwBin parent_instance;

  GtkDrawingArea *canvas;
  AdwWindowTitle *title;
  CaveRunCard *card;

  CaveRun *run;
  CavePlayMode mode;
  int slot, first_floor;
  gboolean is_stored; /* The slot has the run as it stands. */
  GPtrArray *trail;   /* Of a playtest; otherwise NULL. */

  CaveScene *scene;
  CavePacer pacer;
  guint clock; /* The tick callback; 0 while the card shows. */
  double over_for, ready_in;
  guint idle_source;
  gint64 idle_since;

  CaveControls controls;
  CaveButtons asked; /* On the card, for the next tick. */
  gboolean has_pointer;
  CaveVec pointer;

  CaveProceedFunc proceed;
  gpointer proceed_data;
};

G_DEFINE_FINAL_TYPE (CavePlayView, cave_play_view, ADW_TYPE_BIN)

static gboolean
is_over (CavePlayView *self)
{
  return cave_run_status (self->run) != CAVE_RUN_PLAYING;
}

static void
show_card (CavePlayView *self)
{
  if (self->clock != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->canvas), self->clock);
  self->clock = 0;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.pause", FALSE);
  cave_run_card_present (self->card, self->run, self->mode == CAVE_PLAY_TEST);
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

  show_card (self);
  cave_show_error (self, _ ("Could Not Save the Run"), error);
}

static void
show_floor (CavePlayView *self)
{
  g_autofree char *floor = cave_describe_floor (self->run);

  cave_scene_enter (self->scene, self->run->world, floor);
  cave_scene_name_keys (self->scene,
                        cave_controls_name_keys (gtk_widget_get_display (GTK_WIDGET (self))));
}

static CaveView
view_of (CavePlayView *self)
{
  return self->run->world->floor->view;
}

static void
teach_keys (CavePlayView *self)
{
  g_auto (CaveKeyNames) keys = cave_controls_name_keys (gtk_widget_get_display (GTK_WIDGET (self)));
  /* Translators: leave the words in braces as they are; keys take their place. */
  const char *from_above = _ ("{up} {left} {down} {right} to move, click to fire, {dash} to dash");
  const char *from_the_side = _ ("{left} and {right} to run, {jump} to jump, {dash} to dash");

  cave_scene_say (
    self->scene,
    cave_key_names_fill_in (&keys, view_of (self) == CAVE_VIEW_SIDE ? from_the_side : from_above));
}

static void
announce_floor (CavePlayView *self, gboolean has_descended, gboolean is_new_view)
{
  int floor = self->run->floor;

  show_floor (self);
  cave_scene_fade (self->scene, has_descended);

  if (is_new_view)
    teach_keys (self);
  else if (self->run->world->floor->title != NULL)
    cave_scene_say (self->scene,
                    g_strdup_printf (_ ("Floor %d: %s"), floor,
                                     cave_shipped_translate (self->run->world->floor->title)));
  else if (self->run->dungeon->endless)
    cave_scene_say (self->scene, g_strdup_printf (_ ("Down you go. Year %d begins"), floor));
  else
    cave_scene_say (self->scene, g_strdup_printf (_ ("Down you go, to floor %d"), floor));
}

static CaveVec
find_aim (CavePlayView *self)
{
  CaveVec pixel = cave_vec_scale (self->pointer, gtk_widget_get_scale_factor (GTK_WIDGET (self)));
  CaveVec target;

  if (!self->has_pointer || !cave_scene_locate (self->scene, pixel, &target))
    return cave_vec (0, 0);

  return cave_vec_sub (target, self->run->world->player.position);
}

static void
run_tick (CavePlayView *self)
{
  CaveView view = view_of (self);
  CaveCommand command = cave_controls_take_command (&self->controls, find_aim (self), view);
  int floor = self->run->floor;

  command.buttons |= (guint8) self->asked;
  self->asked = 0;
  self->is_stored = FALSE;
  cave_run_step (self->run, &command);
  if (self->trail != NULL)
    cave_trail_observe (self->trail, self->run->world, self->run->floor);

  if (self->run->floor != floor)
    announce_floor (self, TRUE, view_of (self) != view);
  else
    cave_scene_observe (self->scene);

  if (self->run->floor != floor || is_over (self))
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
  while (self->clock != 0 && cave_pacer_take_tick (&self->pacer))
    if (self->ready_in <= 0 && !cave_scene_is_fading_out (self->scene) &&
        (self->asked != 0 || !is_over (self)))
      run_tick (self);

  self->over_for = is_over (self) && self->asked == 0 ? self->over_for + seconds : 0;
  if (self->over_for > wait)
    show_card (self);

  if (self->clock == 0 || !is_starving_idle_work (self, now))
    gtk_widget_queue_draw (canvas);

  return G_SOURCE_CONTINUE;
}

static void
resume (CavePlayView *self)
{
  if (self->ready_in > 0)
    cave_scene_say (self->scene, g_strdup (self->run->world->tick == 0 && self->run->rerolls > 0
                                             ? _ ("This floor starts anew")
                                             : _ ("Back into the cave")));

  self->pacer.last_frame = 0;
  self->controls.tapped = 0;
  if (self->clock == 0)
    self->clock = gtk_widget_add_tick_callback (GTK_WIDGET (self->canvas), on_frame, self, NULL);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.pause", TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_widget_set_visible (GTK_WIDGET (self->card), FALSE);
}

static void
begin_run (CavePlayView *self, gboolean tells_story)
{
  self->is_stored = FALSE;
  announce_floor (self, FALSE, TRUE);

  if (tells_story && self->run->dungeon->intro != NULL)
    show_card (self);
  else
    resume (self);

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

  show_card (self);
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

static void
on_proceed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  self->asked = cave_run_can_go_on (self->run) ? CAVE_BUTTON_GO_ON : 0;
  if (is_over (self) && self->asked == 0)
    cave_play_view_leave (self, restart, self);
  else
    resume (self);
}

static void
on_retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  self->asked = is_over (self) ? 0 : CAVE_BUTTON_RETRY;
  resume (self);
}

static void
on_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_card (CAVE_PLAY_VIEW (widget));
}

static void
on_leave (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gboolean is_test = CAVE_PLAY_VIEW (widget)->mode == CAVE_PLAY_TEST;

  cave_go (widget, &(CaveDestination){ is_test ? CAVE_PLACE_BACK_TO_EDITOR : CAVE_PLACE_HOME });
}

static gboolean
on_key_pressed (CavePlayView *self, guint keyval, guint keycode, GdkModifierType state)
{
  gboolean is_running = self->clock != 0;
  CaveIntent intent;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  /* On the card, Space is never a jump. */
  intent = cave_controls_key (&self->controls, keycode, TRUE,
                              is_running ? view_of (self) : CAVE_VIEW_TOP_DOWN);
  if (keyval == GDK_KEY_F5 && self->mode == CAVE_PLAY_TEST)
    on_leave (GTK_WIDGET (self), NULL, NULL);
  else if (intent == CAVE_INTENT_RESTART && is_over (self) && !cave_run_can_go_on (self->run))
    cave_play_view_leave (self, restart, self);
  else if (intent == CAVE_INTENT_PAUSE && is_running)
    show_card (self);
  else if (intent == CAVE_INTENT_PAUSE && keyval != GDK_KEY_space && !is_over (self))
    resume (self);
  else if (!is_running)
    /* The card has its own use for keys, but not for the Space that is still held from pausing. */
    return keyval == GDK_KEY_space && intent != CAVE_INTENT_PAUSE;

  /* Tab and the like would take the focus away in the middle of a fight. */
  return GDK_EVENT_STOP;
}

static void
on_key_released (CavePlayView *self, guint keyval, guint keycode, GdkModifierType state)
{
  cave_controls_key (&self->controls, keycode, FALSE, view_of (self));
}

/* A click gesture follows one button at a time, and players fire and dash together. */
static gboolean
on_pointer_event (CavePlayView *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    cave_controls_button (&self->controls, gdk_button_event_get_button (event),
                          type == GDK_BUTTON_PRESS);

  return GDK_EVENT_PROPAGATE;
}

static void
on_pointer_moved (CavePlayView *self, double x, double y)
{
  self->pointer = cave_vec (x, y);
  self->has_pointer = TRUE;
}

/* No release arrives for a key that is let go elsewhere. */
static void
on_active_changed (CavePlayView *self, GParamSpec *pspec, GtkWindow *window)
{
  if (gtk_window_is_active (window) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->controls = (CaveControls){ 0 };
  if (self->clock != 0)
    show_card (self);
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
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (on_active_changed), self, G_CONNECT_SWAPPED);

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

  show_card (self);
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
  widget_class->grab_focus = cave_play_view_grab_focus;

  gtk_widget_class_install_action (widget_class, "play.proceed", NULL, on_proceed);
  gtk_widget_class_install_action (widget_class, "play.retry", NULL, on_retry);
  gtk_widget_class_install_action (widget_class, "play.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "play.leave", NULL, on_leave);

  g_type_ensure (CAVE_TYPE_RUN_CARD);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("play-view"));
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, canvas);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, title);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, card);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_event);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_moved);
}

static void
cave_play_view_init (CavePlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), "crosshair");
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
