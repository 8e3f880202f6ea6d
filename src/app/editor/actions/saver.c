#include "app/editor/actions/saver.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/toasts.h"
#include "edit/recovery.h"
#include "run/slots/slot.h"

#define SAVER_KEY "saver"

struct _CaveSaver
{
  CaveEditorActions *actions;
  GtkWidget *view;
  CaveDocument *document;
  int slot;

  CaveRecovery *recovery;
  guint logout_cookie; /* Held while there is unsaved work. */
  gboolean was_modified;
  CaveProceedFunc proceed;
  gpointer proceed_data;
};

/* The callback of a dialog is given only the view. */
static CaveSaver *
saver_of (gpointer view)
{
  return g_object_get_data (view, SAVER_KEY);
}

static const char *
get_title (CaveSaver *self)
{
  return cave_dungeon_title (cave_document_get_dungeon (self->document)->name);
}

typedef struct
{
  CaveDungeon *dungeon;
  char *path; /* NULL, until a new file in the slot is given it. */
  int slot;
  gboolean leaves;
  guint edition; /* Of the document, when it was copied. */
} Saving;

static void
write_dungeon (gpointer data, GError **error)
{
  Saving *saving = data;

  if (saving->path == NULL)
    saving->path = cave_slot_new_dungeon_path (saving->slot, error);
  if (saving->path != NULL)
    cave_record_save (saving->dungeon, saving->path, error);
}

static void write_file (CaveSaver *self, const char *path, gboolean leaves);

static void
on_written (gpointer view, gpointer data, const GError *error)
{
  CaveSaver *self = saver_of (view);
  const Saving *saving = data;
  g_autoptr (GError) advice = error != NULL ? g_error_copy (error) : NULL;

  if (advice != NULL)
    {
      g_prefix_error (&advice, "%s\n\n",
                      _ ("Your changes are still here. Try again, or use Save As in the menu."));
      cave_show_error (self->view, _ ("Could Not Save the Dungeon"), advice);
      return;
    }

  /* A reroll can finish while the file is being written, which is then out of date. */
  if (saving->edition != cave_document_get_edition (self->document))
    {
      write_file (self, saving->path, saving->leaves);
      return;
    }

  cave_document_mark_saved (self->document, saving->path);
  if (saving->leaves)
    self->proceed (self->proceed_data);
}

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  cave_record_free (saving->dungeon);
  g_free (saving->path);
  g_free (saving);
}

/* With a NULL path, to a new file in the slot. */
static void
write_file (CaveSaver *self, const char *path, gboolean leaves)
{
  static const CaveWait wait = { N_ ("Saving…"), FALSE, write_dungeon, on_written, free_saving };
  Saving saving = { NULL, g_strdup (path), self->slot, leaves };

  cave_editor_actions_settle (self->actions);
  saving.edition = cave_document_get_edition (self->document);
  saving.dungeon = cave_record_copy (cave_document_get_dungeon (self->document));
  cave_wait_for (self->view, &wait, g_memdup2 (&saving, sizeof saving));
}

static void
overwrite (gpointer view, const char *answer, const char *text)
{
  CaveSaver *self = saver_of (view);

  write_file (self, cave_document_get_path (self->document), FALSE);
}

static void
save (CaveSaver *self, gboolean leaves)
{
  if (!cave_document_has_changed_on_disk (self->document))
    write_file (self, cave_document_get_path (self->document), leaves);
  else
    cave_ask (self->view,
              &(CaveQuestion){ _ ("Replace the Changed File?"),
                               _ ("Another program has changed this dungeon’s file. To keep both "
                                  "versions, use Save As in the menu instead."),
                               { { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } },
              overwrite);
}

static void
save_and_stay (gpointer self)
{
  save (self, FALSE);
}

static void
save_to (gpointer view, const char *path)
{
  write_file (saver_of (view), path, FALSE);
}

static void
save_as (gpointer owner)
{
  CaveSaver *self = owner;

  cave_choose_file_to_write (self->view, _ ("Save Dungeon As"), get_title (self), CAVE_FILE_DUNGEON,
                             save_to);
}

static void
on_leaving_answered (gpointer view, const char *answer, const char *text)
{
  CaveSaver *self = saver_of (view);

  if (g_str_equal (answer, "discard"))
    self->proceed (self->proceed_data);
  else
    save (self, TRUE);
}

void
cave_saver_leave (CaveSaver *self, CaveProceedFunc proceed, gpointer data)
{
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” has changes that are not saved."), get_title (self));

  cave_editor_actions_settle (self->actions);
  if (!cave_document_is_modified (self->document))
    {
      proceed (data);
      return;
    }

  self->proceed = proceed;
  self->proceed_data = data;
  cave_ask (self->view,
            &(CaveQuestion){ _ ("Save Changes?"),
                             body,
                             { { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED } } },
            on_leaving_answered);
}

static void
on_recovery_failed (gpointer view, const GError *error)
{
  cave_show_toast (view, cave_toast_new (_ ("No recovery copy is being kept. %s"), error->message));
}

static void
hold_logout (CaveSaver *self, gboolean hold)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (hold && self->logout_cookie == 0)
    self->logout_cookie = gtk_application_inhibit (
      application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A dungeon has unsaved changes"));
  else if (!hold && self->logout_cookie != 0)
    {
      gtk_application_uninhibit (application, self->logout_cookie);
      self->logout_cookie = 0;
    }
}

static void
on_history_changed (CaveSaver *self)
{
  gboolean is_modified = cave_document_is_modified (self->document);

  if (is_modified != self->was_modified)
    hold_logout (self, is_modified);
  self->was_modified = is_modified;
}

void
cave_saver_keep_work (CaveSaver *self)
{
  cave_editor_actions_settle (self->actions);
  cave_recovery_flush (self->recovery);
}

CaveSaver *
cave_saver_attach (CaveEditorActions *actions, const CaveDestination *destination)
{
  static const CaveEditorAction table[] = {
    { "save", NULL, save_and_stay },
    { "save-as", NULL, save_as },
  };
  CaveWorkspace *workspace = cave_editor_actions_get_workspace (actions);
  const char *leftover = destination->place == CAVE_PLACE_RECOVERY ? destination->source : NULL;
  CaveSaver *self = g_new (CaveSaver, 1);

  *self = (CaveSaver){ actions, cave_editor_actions_get_view (actions),
                       cave_workspace_get_document (workspace), destination->slot };
  self->recovery =
    cave_recovery_new (self->document, self->slot, leftover, on_recovery_failed, self->view);
  g_object_set_data_full (G_OBJECT (self->view), SAVER_KEY, self, g_free);
  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table), self);

  g_signal_connect_swapped (workspace, "history-changed", G_CALLBACK (on_history_changed), self);
  on_history_changed (self);
  return self;
}

void
cave_saver_close (CaveSaver *self)
{
  g_signal_handlers_disconnect_by_data (cave_editor_actions_get_workspace (self->actions), self);
  hold_logout (self, FALSE);
  g_clear_pointer (&self->recovery, cave_recovery_free);
}
