#include "app/play/play-view-private.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/focus.h"
#include "app/common/widgets.h"
#include "app/pad/devices.h"
#include "run/cards/win.h"
#include "sim/logs/path-log.h"

/* How long the last moment plays on before the card covers it. */
#define VICTORY_SECONDS 0.3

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
    {
      play_sound ("pause");
      cave_play_save_soon (self);
    }

  cave_play_end_rewind (self);
  cave_screen_stop (self->screen);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.pause", FALSE);
  cave_play_name_keys (self);
  cave_run_card_present (self->card);
  gtk_widget_set_visible (GTK_WIDGET (self->join_card), FALSE);
  gtk_widget_set_focusable (GTK_WIDGET (self->screen), FALSE);
}

static void
announce_floor (CavePlayView *self, gboolean has_descended)
{
  cave_screen_show (self->screen, self->run, FALSE);
  cave_screen_greet (self->screen, has_descended);
}

static void
end_tick (CavePlayView *self)
{
  if (self->trail != NULL)
    cave_path_log_observe (self->trail, self->run->world, &self->run->world->players.at[0],
                           self->run->floor);
  if (self->wins != NULL && !self->was_rewound)
    cave_wins_add (self->wins, self->run);
  if (self->autosave != NULL)
    cave_autosave_follow (self->autosave);
}

typedef struct
{
  const CaveRun *run;
  CaveWorld *next;
} Descent;

static void
lay_out_next_floor (gpointer data, GError **error)
{
  Descent *descent = data;

  descent->next = cave_run_lay_out_next_floor (descent->run);
}

static void
arrive (gpointer owner, gpointer descent, const GError *error)
{
  CavePlayView *self = owner;

  cave_run_descend (self->run, ((Descent *) descent)->next);
  announce_floor (self, TRUE);
  end_tick (self);
  cave_play_name_keys (self);
}

static void
descend (CavePlayView *self)
{
  static const CaveWait wait = { N_ ("Going Down…"), FALSE, lay_out_next_floor, arrive, g_free };

  cave_wait_for (self, &wait, g_memdup2 (&(Descent){ self->run }, sizeof (Descent)));

  /* Behind the curtain, no release of a key arrives. */
  if (self->run->is_descending)
    {
      cave_controls_let_go (&self->controls);
      cave_controls_let_go (&self->second);
      self->is_waiting = TRUE;
    }
}

static void
run_tick (CavePlayView *self)
{
  CaveCommand commands[CAVE_MOST_PLAYERS] = { 0 }, *command = &commands[0];
  gboolean descends;

  *command = cave_play_take_command (self);
  command->buttons |= (guint8) self->asked;
  if (self->run->world->players.count > 1)
    commands[1] = cave_play_take_second_command (self);
  if (cave_run_can_go_on (self->run))
    cave_play_note_ending (self);

  self->asked = 0;
  descends = cave_run_step_on_floor (self->run, commands);
  cave_play_follow_lessons (self, commands);

  if (descends)
    descend (self);
  else
    {
      cave_screen_observe (self->screen, TRUE);
      cave_screen_stop_for_blows (self->screen);
      for (int i = 0; i < self->run->world->players.count; i++)
        if (i > 0 || cave_play_holds_pad (self))
          cave_devices_rumble (
            self->seats.pads[i],
            cave_rumble_of_tick (self->run->world, &self->run->world->players.at[i]));
      end_tick (self);
    }
}

static gboolean
can_tick (CavePlayView *self)
{
  if (self->run->is_descending || self->career_reader != NULL)
    return FALSE;

  if (self->asked != 0 || cave_controls_are_used (&self->controls, self->run->world) ||
      cave_controls_are_used (&self->second, self->run->world))
    self->is_waiting = FALSE;

  return !self->is_waiting && (self->asked != 0 || !cave_play_is_over (self));
}

static void
on_frame (gpointer data, double seconds)
{
  CavePlayView *self = data;
  double wait = cave_run_status (self->run) == CAVE_RUN_DEAD ? CAVE_DEATH_SECONDS : VICTORY_SECONDS;

  while (cave_screen_take_tick (self->screen))
    if (can_tick (self))
      run_tick (self);

  cave_play_follow_hands (self);
  self->over_for = cave_play_is_over (self) && self->asked == 0 ? self->over_for + seconds : 0;
  if (self->over_for > wait)
    {
      play_sound (cave_run_status (self->run) == CAVE_RUN_DEAD ? "defeat" : "victory");
      cave_play_keep_pad (self);
      cave_run_card_open_ending (self->card, self->run);
      cave_play_show_card (self);
    }
}

void
cave_play_resume (CavePlayView *self)
{
  if (self->is_waiting && self->asked == 0)
    cave_scene_say (self->scene, g_strdup (self->run->world->tick == 0 && self->run->rerolls > 0
                                             ? _ ("This floor starts anew. Move or fire to begin")
                                             : _ ("Move or fire to begin")));

  if (gtk_widget_get_visible (GTK_WIDGET (self->card)))
    play_sound ("resume");

  cave_controls_drop_taps (&self->controls);
  cave_controls_drop_taps (&self->second);
  cave_screen_set_speed (self->screen, 100 - self->controls.scheme.assists.slowdown);
  cave_screen_start (self->screen, on_frame, self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "play.pause", TRUE);
  gtk_widget_set_focusable (GTK_WIDGET (self->screen), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->screen));
  gtk_widget_set_visible (GTK_WIDGET (self->card), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->join_card), FALSE);
  cave_play_name_keys (self);
}

static void
begin_run (CavePlayView *self, gboolean tells_story)
{
  announce_floor (self, FALSE);

  if (tells_story && self->run->dungeon->intro != NULL)
    cave_play_show_card (self);
  else
    cave_play_resume (self);

  cave_play_save_soon (self);
}

static void
take_run (CavePlayView *self, CaveRun *run, gboolean is_stored)
{
  self->run = run;
  self->is_waiting = TRUE;
  if (self->mode != CAVE_PLAY_TEST)
    self->autosave = cave_autosave_new (self->slot, run, is_stored);
}

void
cave_play_replace_run (CavePlayView *self, CaveRun *run)
{
  g_autoptr (CaveRun) finished = self->run;

  g_clear_pointer (&self->autosave, cave_autosave_free);
  run->ghost = g_steal_pointer (&finished->ghost);
  run->tally->author_ticks = finished->tally->author_ticks;
  self->was_rewound = FALSE;
  self->asked = 0;
  take_run (self, run, FALSE);
  cave_play_settle_company (self, FALSE);
  if (self->trail != NULL)
    g_ptr_array_set_size (self->trail, 0);

  begin_run (self, FALSE);
}

/* Its keys and its header bar follow the window. */
static void
cave_play_view_root (GtkWidget *widget)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  GTK_WIDGET_CLASS (cave_play_view_parent_class)->root (widget);
  cave_hide_in_fullscreen (self->header);
  cave_play_input_start (self);
  cave_play_settle_company (self, TRUE);

  if (self->mode != CAVE_PLAY_SAVED)
    begin_run (self, TRUE);
  else
    cave_screen_show (self->screen, self->run, FALSE);
}

static gboolean
cave_play_view_grab_focus (GtkWidget *widget)
{
  CavePlayView *self = CAVE_PLAY_VIEW (widget);

  if (cave_play_is_running (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->screen));

  cave_play_show_card (self);
  return TRUE;
}

static void
cave_play_view_finalize (GObject *object)
{
  CavePlayView *self = CAVE_PLAY_VIEW (object);

  g_clear_object (&self->rewinder);
  g_clear_pointer (&self->bot, cave_bot_free);
  cave_play_take_career (self, NULL);
  g_clear_pointer (&self->trail, g_ptr_array_unref);
  g_clear_pointer (&self->wins, g_ptr_array_unref);
  g_clear_pointer (&self->autosave, cave_autosave_free);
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

  g_type_ensure (CAVE_TYPE_RUN_CARD);
  g_type_ensure (CAVE_TYPE_JOIN_CARD);
  g_type_ensure (CAVE_TYPE_SCREEN);
  g_type_ensure (CAVE_TYPE_REPLAY_CONTROLS);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("play-view"));
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, screen);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, title);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, card);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, join_card);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, header);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, rewind_bar);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, signals_toggle);
  gtk_widget_class_bind_template_child (widget_class, CavePlayView, rewind_controls);
  cave_play_actions_install (widget_class);
  cave_play_input_install (widget_class);
}

static void
cave_play_view_init (CavePlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->scene = cave_screen_get_scene (self->screen);
}

CavePlayView *
cave_play_view_new (CaveRun *run, CavePlayMode mode, int slot)
{
  CavePlayView *self = g_object_new (CAVE_TYPE_PLAY_VIEW, NULL);
  g_autofree char *slot_name =
    g_strdup_printf (run->ghost != NULL ? _ ("Slot %d · Racing a ghost") : _ ("Slot %d"), slot);

  self->mode = mode;
  self->slot = slot;
  self->first_floor = mode == CAVE_PLAY_SAVED ? 1 : run->floor;
  take_run (self, run, mode == CAVE_PLAY_SAVED);
  if (mode != CAVE_PLAY_TEST)
    cave_play_read_career (self);

  adw_window_title_set_title (self->title, cave_dungeon_title (run->dungeon->name));
  adw_window_title_set_subtitle (self->title, mode == CAVE_PLAY_TEST ? _ ("Playtest · F5 goes back")
                                                                     : slot_name);
  return self;
}

/* It stays as it was left from one playtest to the next. */
static gboolean shows_signals;

static void
on_signals_toggled (CavePlayView *self)
{
  shows_signals = gtk_toggle_button_get_active (self->signals_toggle);
  cave_scene_show_signals (self->scene, shows_signals);
  gtk_widget_queue_draw (GTK_WIDGET (self->screen));
}

CavePlayView *
cave_play_view_new_playtest (CaveRun *run, GPtrArray *trail, GPtrArray *wins)
{
  CavePlayView *self = cave_play_view_new (run, CAVE_PLAY_TEST, 0);

  self->trail = g_ptr_array_ref (trail);
  self->wins = g_ptr_array_ref (wins);
  g_signal_connect_object (self->signals_toggle, "toggled", G_CALLBACK (on_signals_toggled), self,
                           G_CONNECT_SWAPPED);
  g_object_set (self->signals_toggle, "visible", TRUE, "active", shows_signals, NULL);
  return self;
}
