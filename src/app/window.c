#include "app/window-private.h"

#include "app/devices.h"
#include "app/dialogs.h"
#include "app/import/import-view.h"
#include "app/pad-legend.h"
#include "app/replay/replay-view.h"
#include "app/settings.h"
#include "app/widgets.h"

G_DEFINE_FINAL_TYPE (CaveWindow, cave_window, ADW_TYPE_APPLICATION_WINDOW)

/* The view's own handler may be what is running, so it lives until that has returned. */
static void
drop_view (CaveWindow *self, gpointer view)
{
  g_timeout_add_once (0, g_object_unref, g_object_ref (view));
  gtk_stack_remove (self->stack, view);
}

/* The game chooses its own, and the editor is a place to think. */
static void
choose_music (gpointer view)
{
  if (CAVE_IS_PLAY_VIEW (view) || CAVE_IS_REPLAY_VIEW (view))
    return;

  cave_speaker_play_music (cave_devices_get_speaker (),
                           CAVE_IS_EDITOR_VIEW (view) || CAVE_IS_IMPORT_VIEW (view) ? NULL
                                                                                    : "menu");
  cave_speaker_set_paused (cave_devices_get_speaker (), FALSE);
}

static gboolean
keeps_editor (CavePlace place)
{
  return place == CAVE_PLACE_PLAYTEST || place == CAVE_PLACE_BOT_REPLAY ||
         place == CAVE_PLACE_BACK_TO_EDITOR;
}

void
cave_window_show (CaveWindow *self, gpointer view)
{
  GtkWidget *old_view = self->view;
  CaveEditorView *old_editor = self->editor;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (gtk_widget_get_parent (view) == NULL)
    gtk_stack_add_child (self->stack, view);
  gtk_stack_set_visible_child (self->stack, view);

  self->view = view;
  if (!keeps_editor (self->destination.place))
    self->editor = CAVE_IS_EDITOR_VIEW (view) ? view : NULL;

  if (old_view != NULL && old_view != (GtkWidget *) old_editor)
    drop_view (self, old_view);
  if (old_editor != NULL && old_editor != self->editor)
    drop_view (self, old_editor);

  if (g_settings_get_int (cave_settings_get (), "last-slot") != self->destination.slot)
    g_settings_set_int (cave_settings_get (), "last-slot", self->destination.slot);

  /* The game keeps its size. */
  gtk_widget_set_visible (self->pad_legend, !CAVE_IS_PLAY_VIEW (view));

  choose_music (view);
  gtk_widget_grab_focus (view);
  cave_window_offer_recovery (self);
}

static void
leave_editor (gpointer data)
{
  CaveWindow *self = data;

  if (self->editor != NULL && !keeps_editor (self->destination.place))
    cave_editor_view_leave (self->editor, cave_window_arrive, self);
  else
    cave_window_arrive (self);
}

/* Returns the choice that stands. */
static const char *
remember (const char *key, const char *chosen, const char *last)
{
  if (chosen != NULL && chosen != last)
    g_settings_set_string (cave_settings_get (), key, chosen);

  return chosen != NULL ? chosen : last;
}

static const char *
recall (const char *key)
{
  g_autofree char *name = g_settings_get_string (cave_settings_get (), key);

  return g_intern_string (name);
}

static void
forget_destination (CaveWindow *self)
{
  g_clear_pointer (&self->source, g_free);
  g_clear_pointer (&self->imported, cave_record_free);
  g_clear_pointer (&self->replay, cave_replay_free);
}

static void
set_destination (CaveWindow *self, CaveDestination destination)
{
  char *source = g_strdup (destination.source);
  CaveDungeon *imported =
    destination.imported != NULL ? cave_record_copy (destination.imported) : NULL;
  CaveReplay *replay = destination.replay != NULL ? cave_replay_copy (destination.replay) : NULL;

  /* Only now, since the originals may have been the last destination's. */
  forget_destination (self);
  destination.source = self->source = source;
  destination.imported = self->imported = imported;
  destination.replay = self->replay = replay;
  destination.slot = destination.slot != 0 ? destination.slot : self->destination.slot;
  destination.character =
    remember ("character", destination.character, self->destination.character);
  destination.weapon = remember ("weapon", destination.weapon, self->destination.weapon);

  if (self->source != NULL && !cave_dungeon_is_shipped (self->source) &&
      cave_is_replay_file (self->source))
    destination.place = CAVE_PLACE_REPLAY;

  self->destination = destination;
}

void
cave_go (GtkWidget *from, const CaveDestination *destination)
{
  CaveWindow *self = CAVE_WINDOW (gtk_widget_get_root (from));

  /* A second launch can come while a question about the last destination is still up. */
  cave_close_dialogs (GTK_WINDOW (self));
  cave_window_forget_run (self);
  set_destination (self, *destination);

  if (CAVE_IS_REPLAY_VIEW (self->view))
    cave_replay_view_pause (CAVE_REPLAY_VIEW (self->view));

  if (CAVE_IS_PLAY_VIEW (self->view))
    cave_play_view_leave (CAVE_PLAY_VIEW (self->view), leave_editor, self);
  else
    leave_editor (self);
}

static gboolean
cave_window_close_request (GtkWindow *window)
{
  cave_go (GTK_WIDGET (window), &(CaveDestination){ CAVE_PLACE_OUT });
  return GDK_EVENT_STOP;
}

static void
cave_window_dispose (GObject *object)
{
  CaveWindow *self = CAVE_WINDOW (object);

  forget_destination (self);
  g_clear_pointer (&self->leftover, g_free);
  cave_window_forget_run (self);

  G_OBJECT_CLASS (cave_window_parent_class)->dispose (object);
}

static void
cave_window_class_init (CaveWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = cave_window_close_request;
  cave_window_files_install (widget_class);

  g_type_ensure (CAVE_TYPE_PAD_LEGEND);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("window"));
  gtk_widget_class_bind_template_child (widget_class, CaveWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveWindow, pad_legend);
}

static void
cave_window_init (CaveWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  cave_window_accept_drops (self);
  cave_window_restore_size (self);

  self->destination.slot = g_settings_get_int (cave_settings_get (), "last-slot");
  self->destination.character = recall ("character");
  self->destination.weapon = recall ("weapon");
}

/* Loading SDL and making the sounds would take the processor from the first frame. */
static void
switch_devices_on (CaveWindow *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, switch_devices_on, self);
  cave_devices_switch_on ();
}

static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (switch_devices_on), widget,
                           G_CONNECT_SWAPPED);
  return G_SOURCE_REMOVE;
}

CaveWindow *
cave_window_new (GtkApplication *application)
{
  CaveWindow *self = g_object_new (CAVE_TYPE_WINDOW, "application", application, NULL);

  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_first_frame, NULL, NULL);
  cave_window_arrive (self);
  return self;
}

GtkWidget *
cave_window_get_view (CaveWindow *self)
{
  return self->view;
}

/* A view has one of these at most. */
static gboolean
activate_any (CaveWindow *self, const char *const *actions)
{
  for (; *actions != NULL; actions++)
    if (gtk_widget_activate_action (self->view, *actions, NULL))
      return TRUE;

  return FALSE;
}

gboolean
cave_window_go_back (CaveWindow *self)
{
  return activate_any (self, (const char *[]){ "setup.back", "slot.back", "import.back",
                                               "editor.back", "play.back", "replay.back", NULL });
}

gboolean
cave_window_start (CaveWindow *self)
{
  return activate_any (self,
                       (const char *[]){ "setup.start", "play.proceed", "replay.toggle", NULL });
}
