/* Opening, saving and exporting, and keeping unsaved work safe. */
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/toasts.h"
#include "base/file.h"
#include "generate/generate.h"
#include "render/png.h"
#include "run/slot.h"

static const char *
title_of (CaveEditorView *self)
{
  return cave_dungeon_title (cave_document_get_dungeon (self->document)->name);
}

static CaveDocument *
open_document (const CaveDestination *destination, GPtrArray *warnings, GError **error)
{
  const char *source = destination->source;
  CaveDungeon *dungeon = source != NULL
                           ? cave_dungeon_load (source, warnings, error)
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
  g_autofree char *title = g_strconcat (is_modified ? "• " : "", title_of (self), NULL);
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
  cave_choose_file_to_write (self, _ ("Save Dungeon As"), title_of (self), "json", save_to);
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
    g_strdup_printf (_ ("“%s” has changes that are not saved."), title_of (self));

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

static void
export_copy_to (gpointer owner, const char *path)
{
  CaveEditorView *self = owner;
  g_autoptr (GError) error = NULL;

  if (cave_record_save (cave_document_get_dungeon (self->document), path, &error))
    cave_show_toast (self, cave_toast_new (_ ("A copy has been exported")));
  else
    cave_show_error (self, _ ("Could Not Export the Dungeon"), error);
}

void
cave_editor_export_copy (CaveEditorView *self)
{
  cave_choose_file_to_write (self, _ ("Export Dungeon"), title_of (self), "json", export_copy_to);
}

typedef struct
{
  CaveDungeon *dungeon;
  int number;
  guint64 seed;
  char *path;
} Picture;

static void
free_picture (gpointer data)
{
  cave_record_free (((Picture *) data)->dungeon);
  g_free (((Picture *) data)->path);
  g_free (data);
}

static void
write_picture (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Picture *picture = data;
  GError *error = NULL;
  g_autoptr (CaveDungeon) painted =
    cave_generate_dungeon (picture->dungeon, picture->number, picture->seed, &error);
  g_autoptr (GBytes) png = painted != NULL ? cave_draw_png (painted) : NULL;

  if (png != NULL && cave_file_write (picture->path, png, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_picture_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autoptr (GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);

  if (gtk_widget_get_visible (window) && is_written)
    cave_show_toast (window, cave_toast_new (_ ("The picture has been exported")));
  else if (gtk_widget_get_visible (window))
    cave_show_error (window, _ ("Could Not Export the Picture"), error);

  g_application_release (g_application_get_default ());
}

/* A large floor takes seconds, so it is finished even if the editor or the window has gone. */
static void
export_picture_to (gpointer owner, const char *path)
{
  CaveEditorView *self = owner;
  g_autoptr (GTask) task =
    g_task_new (NULL, NULL, on_picture_written, g_object_ref (gtk_widget_get_root (owner)));
  Picture picture = { cave_record_copy (cave_document_get_dungeon (self->document)),
                      cave_workspace_get_floor_number (self->workspace),
                      cave_workspace_get_preview_seed (self->workspace), g_strdup (path) };

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&picture, sizeof picture), free_picture);
  g_task_run_in_thread (task, write_picture);
}

void
cave_editor_export_picture (CaveEditorView *self)
{
  g_autofree char *name =
    g_strdup_printf ("%d %s", cave_workspace_get_floor_number (self->workspace), title_of (self));

  cave_choose_file_to_write (self, _ ("Export Floor as Picture"), name, "png", export_picture_to);
}
