/* The ways into the editor that any view has: a new dungeon, a file that is chosen, dropped or
 * pasted, and work that a crash left unsaved. A card goes to its own page first. */
#include "app/shell/window-private.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/toolkit.h"
#include "app/share/card-paste.h"
#include "edit/recovery.h"

static void
edit_file (gpointer window, const char *path)
{
  cave_go (window, &(CaveDestination){ CAVE_PLACE_EDITOR, .source = path, .shows_a_card = TRUE });
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_choose_file_to_read (widget, _ ("Open Dungeon"), CAVE_FILE_DUNGEON_OR_MAP, edit_file);
}

/* It takes a shipped name, or a blueprint. */
static void
on_new (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *start = g_intern_string (g_variant_get_string (parameter, NULL));

  cave_go (widget, &(CaveDestination){ CAVE_PLACE_EDITOR,
                                       .source = cave_dungeon_is_shipped (start) ? start : NULL,
                                       .blueprint = start });
}

static void
on_paste_card (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_paste_card (widget);
}

void
cave_window_files_install (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.new-dungeon", "s", on_new);
  gtk_widget_class_install_action (widget_class, "win.paste-card", NULL, on_paste_card);
}

void
cave_window_accept_drops (CaveWindow *self)
{
  cave_accept_dropped_files (self->stack, edit_file);
}

/* A field and a run keep the keys, and so does the editor, unless there is a picture or a file. */
static gboolean
on_paste_key (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  CaveWindow *self = CAVE_WINDOW (widget);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) || CAVE_IS_PLAY_VIEW (self->view) ||
      cave_get_inner_dialog (GTK_WINDOW (self)) != NULL || cave_curtain_is_drawn (self->curtain) ||
      (CAVE_IS_EDITOR_VIEW (self->view) && !cave_can_paste_card (widget)))
    return FALSE;

  cave_paste_card (widget);
  return TRUE;
}

void
cave_window_accept_cards (CaveWindow *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                      gtk_callback_action_new (on_paste_key, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void offer_next (CaveWindow *self);

static void
on_recovery_answered (gpointer owner, const char *answer, const char *text)
{
  CaveWindow *self = owner;
  g_autofree char *leftover = g_steal_pointer (&self->leftover);

  if (g_str_equal (answer, "recover"))
    cave_go (owner, &(CaveDestination){ CAVE_PLACE_RECOVERY, .source = leftover });
  else
    {
      cave_recovery_discard (leftover);
      offer_next (self);
    }
}

typedef struct
{
  GPtrArray *paths;
  char *path, *title; /* Of the first that can be read; or NULL. */
} Leftovers;

/* One that cannot be read may be from a later release, and is left for that. */
static void
find_leftover (gpointer data, GError **error)
{
  Leftovers *leftovers = data;

  for (guint i = 0; i < leftovers->paths->len && leftovers->path == NULL; i++)
    {
      g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (leftovers->paths->pdata[i], NULL, NULL);

      if (dungeon != NULL)
        {
          leftovers->path = leftovers->paths->pdata[i];
          leftovers->title = g_strdup (cave_dungeon_title (dungeon->name));
        }
    }
}

static void
offer_leftover (gpointer owner, gpointer data, const GError *error)
{
  CaveWindow *self = owner;
  const Leftovers *leftovers = data;
  g_autofree char *body = NULL;

  if (leftovers->path == NULL)
    return;

  self->leftover = g_strdup (leftovers->path);
  body = g_strdup_printf (_ ("The editor closed before the changes to “%s” were saved."),
                          leftovers->title);
  cave_ask (self,
            &(CaveQuestion){ _ ("Recover Unsaved Work?"),
                             body,
                             { { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED } },
                             .dismissal = _ ("_Later") },
            on_recovery_answered);
}

static void
free_leftovers (gpointer data)
{
  Leftovers *leftovers = data;

  g_ptr_array_unref (leftovers->paths);
  g_free (leftovers->title);
  g_free (leftovers);
}

static void
offer_next (CaveWindow *self)
{
  static const CaveWait wait = { N_ ("Opening…"), TRUE, find_leftover, offer_leftover,
                                 free_leftovers };
  g_autoptr (GPtrArray) paths = cave_recovery_list_leftovers ();

  if (paths->len > 0)
    cave_wait_for (self, &wait,
                   g_memdup2 (&(Leftovers){ g_steal_pointer (&paths) }, sizeof (Leftovers)));
}

/* Not on the way to a run, nor over another question. */
static void
offer_if_quiet (gpointer data)
{
  g_autoptr (CaveWindow) self = data;
  CavePlace place = self->destination.place;

  if (self->has_offered_recovery || !gtk_widget_get_visible (GTK_WIDGET (self)) ||
      !(place == CAVE_PLACE_HOME ||
        (place == CAVE_PLACE_DUNGEONS && self->destination.source == NULL) ||
        (place == CAVE_PLACE_EDITOR && self->editor != NULL)))
    return;

  self->has_offered_recovery = TRUE;
  offer_next (self);
}

void
cave_window_offer_recovery (CaveWindow *self)
{
  if (!self->has_offered_recovery)
    g_idle_add_once (offer_if_quiet, g_object_ref (self));
}
