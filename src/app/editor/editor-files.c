/* Opening and saving, and keeping unsaved work safe. */
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/toasts.h"
#include "run/slot.h"

const char *
cave_editor_get_title (CaveEditorView *self)
{
  return cave_dungeon_title (cave_document_get_dungeon (self->document)->name);
}

static CaveDocument *
open_document (const CaveDestination *destination, GPtrArray *warnings, GError **error)
{
  const char *source = destination->source;
  CaveDungeon *dungeon;

  if (destination->imported != NULL)
    return cave_document_new_recovered (cave_record_copy (destination->imported), NULL, 0);

  dungeon = source != NULL ? cave_dungeon_load (source, warnings, error)
                           : cave_dungeon_new_with (cave_floor_new_from (destination->blueprint));
  if (dungeon == NULL)
    return NULL;
  if (source == NULL || !cave_dungeon_is_shipped (source))
    return cave_document_new (dungeon, source);

  cave_dungeon_name_as_copy (dungeon);
  return cave_document_new (dungeon, NULL);
}

static void
on_recovery_failed (gpointer self, const GError *error)
{
  cave_show_toast (self, cave_toast_new (_ ("No recovery copy is being kept. %s"), error->message));
}

gboolean
cave_editor_files_open (CaveEditorView *self, const CaveDestination *destination,
                        GPtrArray *warnings, GError **error)
{
  const char *leftover = destination->place == CAVE_PLACE_RECOVERY ? destination->source : NULL;
  int slot = 0;

  self->document = leftover != NULL ? cave_recovery_open (leftover, &slot, error)
                                    : open_document (destination, warnings, error);
  if (self->document == NULL)
    return FALSE;

  self->slot = slot >= 1 && slot <= CAVE_N_SLOTS ? slot : destination->slot;
  self->recovery =
    cave_recovery_new (self->document, self->slot, leftover, on_recovery_failed, self);
  return TRUE;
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

/* With a NULL path, to a new file in the slot. */
static gboolean
write_file (CaveEditorView *self, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *new_path = path == NULL ? cave_slot_new_dungeon_path (self->slot, &error) : NULL;

  if (error == NULL && cave_document_save (self->document, path != NULL ? path : new_path, &error))
    return TRUE;

  g_prefix_error (&error, "%s\n\n",
                  _ ("Your changes are still here. Try again, or use Save As in the menu."));
  cave_show_error (self, _ ("Could Not Save the Dungeon"), error);
  return FALSE;
}

static void
overwrite (gpointer owner, const char *answer, const char *text)
{
  write_file (owner, cave_document_get_path (CAVE_EDITOR_VIEW (owner)->document));
}

/* FALSE if it failed, or has to ask first. Either way it says so. */
static gboolean
save (CaveEditorView *self)
{
  if (!cave_document_has_changed_on_disk (self->document))
    return write_file (self, cave_document_get_path (self->document));

  cave_ask (self,
            &(CaveQuestion){ _ ("Replace the Changed File?"),
                             _ ("Another program has changed this dungeon’s file. To keep both "
                                "versions, use Save As in the menu instead."),
                             { { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } },
            overwrite);
  return FALSE;
}

void
cave_editor_save (CaveEditorView *self)
{
  save (self);
}

static void
save_to (gpointer owner, const char *path)
{
  write_file (owner, path);
}

void
cave_editor_save_as (CaveEditorView *self)
{
  cave_choose_file_to_write (self, _ ("Save Dungeon As"), cave_editor_get_title (self), "json",
                             save_to);
}

static void
on_leaving_answered (gpointer owner, const char *answer, const char *text)
{
  CaveEditorView *self = owner;

  if (g_str_equal (answer, "discard") || save (self))
    self->proceed (self->proceed_data);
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
