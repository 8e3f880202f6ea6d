/* Opening and saving, and keeping unsaved work safe. */
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/toasts.h"
#include "run/slot.h"

const char *
cave_editor_get_title (CaveEditorView *self)
{
  return cave_dungeon_title (cave_document_get_dungeon (self->document)->name);
}

static void
on_recovery_failed (gpointer self, const GError *error)
{
  cave_show_toast (self, cave_toast_new (_ ("No recovery copy is being kept. %s"), error->message));
}

void
cave_editor_files_open (CaveEditorView *self, CaveDocument *document,
                        const CaveDestination *destination)
{
  const char *leftover = destination->place == CAVE_PLACE_RECOVERY ? destination->source : NULL;

  self->document = g_object_ref (document);
  self->slot = destination->slot;
  self->recovery = cave_recovery_new (document, self->slot, leftover, on_recovery_failed, self);
}

void
cave_editor_view_keep_work (CaveEditorView *self)
{
  cave_editor_view_settle (self);
  cave_recovery_flush (self->recovery);
}

static void
hold_logout (CaveEditorView *self, gboolean hold)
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

void
cave_editor_files_update (CaveEditorView *self)
{
  gboolean is_modified = cave_document_is_modified (self->document);
  gboolean has_file = cave_document_get_path (self->document) != NULL;
  g_autofree char *title =
    g_strconcat (is_modified ? "• " : "", cave_editor_get_title (self), NULL);
  const char *state = has_file ? _ ("Saved") : _ ("Not saved yet");

  if (is_modified != self->was_modified)
    hold_logout (self, is_modified);
  self->was_modified = is_modified;

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, is_modified ? _ ("Unsaved changes") : state);
}

void
cave_editor_files_close (CaveEditorView *self)
{
  hold_logout (self, FALSE);
  g_clear_pointer (&self->recovery, cave_recovery_free);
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

static void write_file (CaveEditorView *self, const char *path, gboolean leaves);

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  CaveEditorView *self = owner;
  const Saving *saving = data;
  g_autoptr (GError) advice = error != NULL ? g_error_copy (error) : NULL;

  if (advice != NULL)
    {
      g_prefix_error (&advice, "%s\n\n",
                      _ ("Your changes are still here. Try again, or use Save As in the menu."));
      cave_show_error (self, _ ("Could Not Save the Dungeon"), advice);
      return;
    }

  /* A reroll can end behind the curtain. */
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
write_file (CaveEditorView *self, const char *path, gboolean leaves)
{
  static const CaveWait wait = { N_ ("Saving…"), FALSE, write_dungeon, on_written, free_saving };
  Saving saving = { NULL, g_strdup (path), self->slot, leaves };

  cave_editor_view_settle (self);
  saving.edition = cave_document_get_edition (self->document);
  saving.dungeon = cave_record_copy (cave_document_get_dungeon (self->document));
  cave_wait_for (self, &wait, g_memdup2 (&saving, sizeof saving));
}

static void
overwrite (gpointer owner, const char *answer, const char *text)
{
  write_file (owner, cave_document_get_path (CAVE_EDITOR_VIEW (owner)->document), FALSE);
}

static void
save (CaveEditorView *self, gboolean leaves)
{
  if (!cave_document_has_changed_on_disk (self->document))
    write_file (self, cave_document_get_path (self->document), leaves);
  else
    cave_ask (self,
              &(CaveQuestion){ _ ("Replace the Changed File?"),
                               _ ("Another program has changed this dungeon’s file. To keep both "
                                  "versions, use Save As in the menu instead."),
                               { { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } },
              overwrite);
}

void
cave_editor_save (CaveEditorView *self)
{
  save (self, FALSE);
}

static void
save_to (gpointer owner, const char *path)
{
  write_file (owner, path, FALSE);
}

void
cave_editor_save_as (CaveEditorView *self)
{
  cave_choose_file_to_write (self, _ ("Save Dungeon As"), cave_editor_get_title (self),
                             CAVE_FILE_DUNGEON, save_to);
}

static void
on_leaving_answered (gpointer owner, const char *answer, const char *text)
{
  CaveEditorView *self = owner;

  if (g_str_equal (answer, "discard"))
    self->proceed (self->proceed_data);
  else
    save (self, TRUE);
}

void
cave_editor_view_leave (CaveEditorView *self, CaveProceedFunc proceed, gpointer data)
{
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” has changes that are not saved."), cave_editor_get_title (self));

  cave_editor_view_settle (self);
  if (!cave_document_is_modified (self->document))
    {
      proceed (data);
      return;
    }

  self->proceed = proceed;
  self->proceed_data = data;
  cave_ask (self,
            &(CaveQuestion){ _ ("Save Changes?"),
                             body,
                             { { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED } } },
            on_leaving_answered);
}
