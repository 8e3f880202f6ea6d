#include "app/editor/actions/clipboard.h"

#include <glib/gi18n.h>

#include "app/common/toasts.h"
#include "base/worker.h"
#include "dungeon/extract.h"
#include "dungeon/reconcile.h"
#include "edit/selection.h"
#include "edit/templates/templates.h"
#include "edit/templates/whole-floor.h"

struct _CaveClipboard
{
  GtkWidget *view;
  CaveWorkspace *workspace;
  CaveCanvas *canvas;
  GCancellable *reading;
  CaveWorker *paster;
  char *copied;         /* What it last gave the desktop. */
  char *pasted;         /* Text that the paster has yet to take. */
  gboolean wants_floor; /* The last paste that was asked for is of a whole floor. */
};

/* Takes the text, which may be NULL. */
static void
offer (CaveClipboard *self, char *text)
{
  if (text == NULL)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self->view), text);
  g_free (self->copied);
  self->copied = text;
}

static void
copy (gpointer owner)
{
  CaveClipboard *self = owner;

  offer (self, cave_selection_copy (self->workspace));
}

static void
copy_floor (gpointer owner)
{
  CaveClipboard *self = owner;

  offer (self, cave_whole_floor_to_text (cave_workspace_get_floor (self->workspace),
                                         cave_workspace_get_dungeon (self->workspace)));
  cave_show_toast (self->view,
                   cave_toast_new (_ ("Floor %d copied. Shift+Ctrl+V pastes it in any dungeon."),
                                   cave_workspace_get_floor_number (self->workspace)));
}

static void
cut (gpointer owner)
{
  CaveClipboard *self = owner;

  copy (self);
  cave_selection_cut (self->workspace);
}

typedef struct
{
  char *text;
  gboolean is_floor;
  CaveDungeon *host; /* The tables and kinds of the open dungeon; NULL if the text came from it. */
  CaveDungeon *stamp;
  guint renamed;
  GError *error;
} Paste;

static gpointer
prepare_paste (gpointer owner)
{
  CaveClipboard *self = owner;
  Paste job = { g_steal_pointer (&self->pasted), self->wants_floor };

  /* What was copied here uses this dungeon's definitions, even if they have changed since. */
  if (g_strcmp0 (job.text, self->copied) != 0)
    job.host = cave_dungeon_extract_definitions (cave_workspace_get_dungeon (self->workspace));

  return g_memdup2 (&job, sizeof job);
}

static void
read_paste (gpointer data)
{
  Paste *job = data;
  const char *text = job->text != NULL ? job->text : "";

  job->stamp = job->is_floor ? cave_whole_floor_from_text (text, &job->error)
                             : cave_clip_from_text (text, &job->error);
  if (job->stamp != NULL && job->host != NULL)
    job->renamed = cave_dungeon_reconcile (job->stamp, job->host);
}

static void
add_floor (CaveClipboard *self, Paste *job)
{
  g_autoptr (GError) error = NULL;

  if (job->host != NULL)
    job->renamed +=
      cave_reconcile_templates (job->stamp, cave_workspace_get_dungeon (self->workspace));

  if (!cave_edit_adopt_floor (self->workspace, job->stamp, &error))
    cave_show_toast (self->view, cave_toast_new ("%s", error->message));
  else if (job->renamed > 0)
    cave_show_toast (
      self->view,
      cave_toast_new (ngettext ("%u thing that the floor needs differs here, and has a new name",
                                "%u things that the floor needs differ here, and have new names",
                                job->renamed),
                      job->renamed));
}

static void
finish_paste (gpointer owner, gpointer data)
{
  CaveClipboard *self = owner;
  Paste *job = data;

  if (job->stamp == NULL)
    {
      cave_show_toast (self->view, cave_toast_new ("%s", job->error->message));
      return;
    }

  if (job->is_floor)
    {
      add_floor (self, job);
      return;
    }

  if (job->renamed > 0)
    cave_show_toast (
      self->view,
      cave_toast_new (ngettext ("%u table or kind differs here, and comes under a new name",
                                "%u tables or kinds differ here, and come under new names",
                                job->renamed),
                      job->renamed));

  cave_selection_paste (self->workspace, g_steal_pointer (&job->stamp));
  gtk_widget_grab_focus (self->view);
  cave_canvas_show_cursor (self->canvas);
}

static void
free_paste (gpointer data)
{
  Paste *job = data;

  g_free (job->text);
  cave_record_free (job->host);
  cave_record_free (job->stamp);
  g_clear_error (&job->error);
  g_free (job);
}

static void
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer owner)
{
  CaveClipboard *self = owner;
  g_autoptr (GError) error = NULL;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);

  /* The owner has been freed. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_free (self->pasted);
  self->pasted = text;
  cave_worker_start (self->paster);
}

static void
paste (gpointer owner, int wants_floor)
{
  CaveClipboard *self = owner;

  self->wants_floor = wants_floor;
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self->view), self->reading, on_text_read,
                                 self);
}

CaveClipboard *
cave_clipboard_new (CaveEditorActions *actions, CaveCanvas *canvas)
{
  static const CaveEditorAction table[] = {
    { "cut", cave_editor_has_area, cut },
    { "copy", cave_editor_has_area, copy },
    { "paste", cave_editor_is_painted, NULL, paste, FALSE },
    { "copy-floor", cave_editor_shows_a_floor, copy_floor },
    { "paste-floor", NULL, NULL, paste, TRUE },
  };
  static const CaveWork work = { prepare_paste, read_paste, finish_paste, free_paste };
  CaveClipboard *self = g_new (CaveClipboard, 1);

  *self = (CaveClipboard){ cave_editor_actions_get_view (actions),
                           cave_editor_actions_get_workspace (actions), canvas,
                           g_cancellable_new (), cave_worker_new (&work, self, 0) };
  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table), self);
  return self;
}

void
cave_clipboard_free (CaveClipboard *self)
{
  g_cancellable_cancel (self->reading);
  g_object_unref (self->reading);
  cave_worker_free (self->paster);
  g_free (self->copied);
  g_free (self->pasted);
  g_free (self);
}
