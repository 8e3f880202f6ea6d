/* What is done to the selection: deleting, turning, copying and pasting. */
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/common/toasts.h"
#include "dungeon/extract.h"
#include "dungeon/reconcile.h"
#include "edit/selection.h"

void
cave_editor_select_all (CaveEditorView *self)
{
  cave_editor_take_tool (self, CAVE_TOOL_SELECT);
  cave_workspace_select (
    self->workspace,
    (CaveSelection){ .area = cave_grid_area (cave_workspace_get_floor (self->workspace)->tiles) });
}

void
cave_editor_remove_selection (CaveEditorView *self)
{
  cave_selection_delete (self->workspace);
}

void
cave_editor_turn (CaveEditorView *self, int way)
{
  if (!cave_selection_turn (self->workspace, (CaveTurn) way))
    cave_show_toast (self, cave_toast_new (_ ("Turned, the selection would not fit the floor")));
}

/* As text, through the desktop's clipboard, so that a piece of a floor outlives its dungeon. */
void
cave_editor_copy (CaveEditorView *self)
{
  g_autofree char *text = cave_selection_copy (self->workspace);

  if (text == NULL)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  g_free (self->copied);
  self->copied = g_steal_pointer (&text);
}

void
cave_editor_cut (CaveEditorView *self)
{
  cave_editor_copy (self);
  cave_selection_cut (self->workspace);
}

typedef struct
{
  char *text;
  CaveDungeon *host; /* The tables and kinds of the open dungeon; NULL if the text came from it. */
  CaveDungeon *stamp;
  guint renamed;
  GError *error;
} Paste;

static gpointer
prepare_paste (gpointer owner)
{
  CaveEditorView *self = owner;
  Paste job = { g_steal_pointer (&self->pasted) };

  /* A kind that has been tuned since it was copied is still the one that is meant. */
  if (g_strcmp0 (job.text, self->copied) != 0)
    job.host = cave_dungeon_extract_definitions (cave_document_get_dungeon (self->document));

  return g_memdup2 (&job, sizeof job);
}

static void
read_paste (gpointer data)
{
  Paste *job = data;

  job->stamp = cave_clip_from_text (job->text != NULL ? job->text : "", &job->error);
  if (job->stamp != NULL && job->host != NULL)
    job->renamed = cave_dungeon_reconcile (job->stamp, job->host);
}

static void
finish_paste (gpointer owner, gpointer data)
{
  CaveEditorView *self = owner;
  Paste *job = data;

  if (job->stamp == NULL)
    {
      cave_show_toast (self, cave_toast_new ("%s", job->error->message));
      return;
    }

  if (job->renamed > 0)
    cave_show_toast (
      self, cave_toast_new (ngettext ("%u table or kind differs here, and comes under a new name",
                                      "%u tables or kinds differ here, and come under new names",
                                      job->renamed),
                            job->renamed));

  cave_selection_paste (self->workspace, g_steal_pointer (&job->stamp));
  gtk_widget_grab_focus (GTK_WIDGET (self));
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
on_text_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  static const CaveWork work = { prepare_paste, read_paste, finish_paste, free_paste };
  g_autoptr (CaveEditorView) self = data;

  g_free (self->pasted);
  self->pasted = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  if (self->paster == NULL)
    self->paster = cave_worker_new (&work, self, 0);

  cave_worker_start (self->paster);
}

void
cave_editor_paste (CaveEditorView *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_text_read,
                                 g_object_ref (self));
}
