#include "app/shell/window-private.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/focus.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/home/home-view.h"
#include "app/import/import-view.h"
#include "app/pad/devices.h"
#include "app/pad/pad-legend.h"
#include "app/replay/replay-view.h"
#include "app/shell/latin-keys.h"
#include "app/shell/notice-bar.h"

G_DEFINE_FINAL_TYPE (CaveWindow, cave_window, ADW_TYPE_APPLICATION_WINDOW)

/* The view's own handler may be what is running, so it lives until that has returned. */
static void
drop_view (CaveWindow *self, gpointer view)
{
  g_timeout_add_once (0, g_object_unref, g_object_ref (view));
  gtk_stack_remove (self->stack, view);
}

/* The editor and the import belong to the desktop, and all other views to the game. */
static gboolean
is_workbench (gpointer view)
{
  return CAVE_IS_EDITOR_VIEW (view) || CAVE_IS_IMPORT_VIEW (view);
}

/* A run or a replay plays its own music. The editor and the import have none. */
static void
choose_music (gpointer view)
{
  if (CAVE_IS_PLAY_VIEW (view) || CAVE_IS_REPLAY_VIEW (view))
    return;

  cave_speaker_play_music (cave_devices_get_speaker (), is_workbench (view) ? NULL : "menu");
  cave_speaker_set_paused (cave_devices_get_speaker (), FALSE);
}

static gboolean
keeps_editor (CavePlace place)
{
  return place == CAVE_PLACE_PLAYTEST || place == CAVE_PLACE_BOT_REPLAY ||
         place == CAVE_PLACE_IMPORT || place == CAVE_PLACE_SHARE ||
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

  /* In a run, the legend would make the picture smaller whenever a pad was picked up. */
  gtk_widget_set_visible (self->pad_legend, !CAVE_IS_PLAY_VIEW (view));
  if (is_workbench (view))
    gtk_widget_remove_css_class (self->pad_legend, "cavern");
  else
    gtk_widget_add_css_class (self->pad_legend, "cavern");

  self->played_slot = self->editor == NULL ? self->destination.slot : 0;
  cave_window_drop_claims (self);
  choose_music (view);
  gtk_widget_grab_focus (view);
  cave_window_offer_recovery (self);
}

typedef struct
{
  char *source;
  gboolean is_map;
} Inspection;

static void
inspect (gpointer data, GError **error)
{
  Inspection *inspection = data;

  inspection->is_map = cave_is_map_file (inspection->source);
}

static void
free_inspection (gpointer inspection)
{
  g_free (((Inspection *) inspection)->source);
  g_free (inspection);
}

/* A map may become a floor of the editor's dungeon, so nothing is asked about that yet. */
static void
on_inspected (gpointer owner, gpointer inspection, const GError *error)
{
  CaveWindow *self = owner;

  if (((Inspection *) inspection)->is_map)
    {
      self->destination.place = CAVE_PLACE_IMPORT;
      cave_window_arrive (self);
    }
  else
    cave_editor_view_leave (self->editor, cave_window_arrive, self);
}

static void
leave_editor (gpointer data)
{
  static const CaveWait wait = { N_ ("Opening…"), TRUE, inspect, on_inspected, free_inspection };
  CaveWindow *self = data;
  const char *source = self->destination.source;

  if (self->editor == NULL || keeps_editor (self->destination.place))
    cave_window_arrive (self);
  else if (source != NULL)
    cave_wait_for (self, &wait,
                   g_memdup2 (&(Inspection){ g_strdup (source) }, sizeof (Inspection)));
  else
    cave_editor_view_leave (self->editor, cave_window_arrive, self);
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

/* Takes the copy. */
static void
set_out (CaveWindow *self, CaveDestination destination)
{
  const CaveDestination *last = &self->destination;

  if (destination.slot == 0)
    destination.slot = CAVE_IS_HOME_VIEW (self->view)
                         ? cave_home_view_get_slot (CAVE_HOME_VIEW (self->view))
                         : last->slot;

  destination.character = remember ("character", destination.character, last->character);
  destination.weapon = remember ("weapon", destination.weapon, last->weapon);
  cave_destination_clear (&self->destination);
  self->destination = destination;

  /* A second launch can come while a question about the last destination is still up. */
  cave_close_dialogs (GTK_WINDOW (self));
  g_clear_pointer (&self->waiting_run, cave_run_free);

  if (CAVE_IS_REPLAY_VIEW (self->view))
    cave_replay_view_pause (CAVE_REPLAY_VIEW (self->view));

  if (CAVE_IS_PLAY_VIEW (self->view))
    cave_play_view_leave (CAVE_PLAY_VIEW (self->view), leave_editor, self);
  else
    leave_editor (self);
}

static void
set_out_if_free (CaveWindow *self)
{
  CaveDestination next = self->next;

  if (!self->has_next || cave_curtain_is_drawn (self->curtain))
    return;

  self->has_next = FALSE;
  self->next = (CaveDestination){ 0 };
  set_out (self, next);
}

static void
on_go (CaveWindow *self, const CaveDestination *destination)
{
  cave_destination_clear (&self->next);
  self->next = cave_destination_copy (destination);
  self->has_next = TRUE;

  cave_curtain_cancel (self->curtain);
  set_out_if_free (self);
}

void
cave_window_keep_work (CaveWindow *self)
{
  cave_curtain_finish (self->curtain);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (CAVE_IS_PLAY_VIEW (self->view))
    cave_play_view_keep_work (CAVE_PLAY_VIEW (self->view));
  if (self->editor != NULL)
    cave_editor_view_keep_work (self->editor);
}

/* A view has one of these at most. */
static gboolean
activate_any (CaveWindow *self, const char *const *actions)
{
  for (; *actions != NULL && !cave_curtain_is_drawn (self->curtain); actions++)
    if (gtk_widget_activate_action (self->view, *actions, NULL))
      return TRUE;

  return FALSE;
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveWindow *self = CAVE_WINDOW (widget);

  if (cave_curtain_is_drawn (self->curtain))
    cave_curtain_cancel (self->curtain);
  else
    activate_any (self, (const char *[]){ "setup.back", "slot.back", "import.back", "editor.back",
                                          "play.back", "replay.back", "share.back", "opened.back",
                                          NULL });
}

/* In a view that has nothing to start, it opens the main menu. */
static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *menu;

  if (activate_any (CAVE_WINDOW (widget),
                    (const char *[]){ "setup.start", "play.proceed", "replay.toggle", NULL }))
    return;

  menu = cave_find_shown (widget, GTK_TYPE_MENU_BUTTON);
  if (menu != NULL && gtk_menu_button_get_primary (GTK_MENU_BUTTON (menu)))
    gtk_menu_button_popup (GTK_MENU_BUTTON (menu));
}

static void
on_focus_view (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (CAVE_WINDOW (widget)->view);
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

  self->has_next = FALSE;
  self->view = NULL;
  cave_destination_clear (&self->next);
  cave_destination_clear (&self->destination);
  cave_window_drop_claims (self);
  g_clear_pointer (&self->presence, cave_lock_free);
  g_clear_pointer (&self->waiting_run, cave_run_free);
  g_clear_pointer (&self->leftover, g_free);

  G_OBJECT_CLASS (cave_window_parent_class)->dispose (object);
}

static void
cave_window_class_init (CaveWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = cave_window_close_request;

  g_signal_new_class_handler ("go", CAVE_TYPE_WINDOW, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION,
                              G_CALLBACK (on_go), NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_install_action (widget_class, "win.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "win.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "win.focus-view", NULL, on_focus_view);
  /* An accelerator would come before a run, in which F1 may be one of the player's own keys. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "app.help", NULL);
  cave_window_files_install (widget_class);

  g_type_ensure (CAVE_TYPE_CURTAIN);
  g_type_ensure (CAVE_TYPE_NOTICE_BAR);
  g_type_ensure (CAVE_TYPE_PAD_LEGEND);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("window"));
  gtk_widget_class_bind_template_child (widget_class, CaveWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveWindow, curtain);
  gtk_widget_class_bind_template_child (widget_class, CaveWindow, pad_legend);
}

static void
cave_window_init (CaveWindow *self)
{
  gboolean is_alone;

  gtk_widget_init_template (GTK_WIDGET (self));
  cave_lend_latin_keys (GTK_WINDOW (self));
  cave_curtain_hang (self->curtain, GTK_WIDGET (self->stack));
  /* A start may have been cancelled, or have failed. */
  g_signal_connect_object (self->curtain, "opened", G_CALLBACK (cave_window_drop_claims), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->curtain, "opened", G_CALLBACK (set_out_if_free), self,
                           G_CONNECT_SWAPPED);

  /* Beside another instance, a recovery copy may be of work that is still open there. */
  self->presence = cave_slots_open (&is_alone);
  self->has_offered_recovery = !is_alone;

  cave_window_accept_drops (self);
  cave_window_accept_cards (self);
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
