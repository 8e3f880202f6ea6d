/* Writing a copy of the dungeon, or one floor as a picture or as a map for Tiled. */
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/toasts.h"
#include "base/file.h"
#include "generate/generate.h"
#include "render/png.h"
#include "render/tileset.h"
#include "tiled/export.h"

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
  cave_choose_file_to_write (self, _ ("Export Dungeon"), cave_editor_get_title (self), "json",
                             export_copy_to);
}

typedef struct
{
  CaveDungeon *dungeon;
  int number;
  guint64 seed;
  char *path;
  gboolean is_map;
} Export;

static void
free_export (gpointer data)
{
  cave_record_free (((Export *) data)->dungeon);
  g_free (((Export *) data)->path);
  g_free (data);
}

static gboolean
write_painted (const Export *export, const CaveDungeon *painted, GError **error)
{
  g_autoptr (GBytes) png =
    export->is_map ? cave_draw_tileset (painted) : cave_draw_png (painted, NULL);

  return export->is_map ? cave_tiled_export (painted, png, export->path, error)
                        : cave_file_write (export->path, png, error);
}

static void
write_floor (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;
  g_autoptr (CaveDungeon) painted =
    cave_generate_dungeon (export->dungeon, export->number, export->seed, &error);

  if (painted != NULL && write_painted (export, painted, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_floor_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  const Export *export = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = g_filename_display_basename (export->path);
  g_autoptr (GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);

  if (gtk_widget_get_visible (window) && is_written)
    cave_show_toast (window, export->is_map ? cave_toast_new (_ ("“%s” exported"), name)
                                            : cave_toast_new (_ ("The picture has been exported")));
  else if (gtk_widget_get_visible (window))
    cave_show_error (window,
                     export->is_map ? _ ("Could Not Export the Dungeon")
                                    : _ ("Could Not Export the Picture"),
                     error);

  g_application_release (g_application_get_default ());
}

/* A large floor takes seconds, so it is finished even if the editor or the window has gone. */
static void
export_floor (CaveEditorView *self, const char *path, gboolean is_map)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_floor_written,
                                       g_object_ref (gtk_widget_get_root (GTK_WIDGET (self))));
  Export export = { cave_record_copy (cave_document_get_dungeon (self->document)),
                    cave_workspace_get_floor_number (self->workspace),
                    cave_workspace_get_preview_seed (self->workspace), g_strdup (path), is_map };

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&export, sizeof export), free_export);
  g_task_run_in_thread (task, write_floor);
}

static char *
name_floor (CaveEditorView *self)
{
  return g_strdup_printf ("%d %s", cave_workspace_get_floor_number (self->workspace),
                          cave_editor_get_title (self));
}

static void
export_picture_to (gpointer owner, const char *path)
{
  export_floor (owner, path, FALSE);
}

void
cave_editor_export_picture (CaveEditorView *self)
{
  g_autofree char *name = name_floor (self);

  cave_choose_file_to_write (self, _ ("Export Floor as Picture"), name, "png", export_picture_to);
}

static void
export_map_to (gpointer owner, const char *path)
{
  export_floor (owner, path, TRUE);
}

static void
export_map_into (gpointer owner, const char *folder)
{
  for (int copy = 1;; copy++)
    {
      g_autofree char *path = g_strdup_printf (
        "%s/floor-%d-%d.tmx", folder,
        cave_workspace_get_floor_number (CAVE_EDITOR_VIEW (owner)->workspace), copy);

      if (!cave_file_exists (path))
        {
          export_map_to (owner, path);
          return;
        }
    }
}

/* A sandbox could not write the tileset's picture beside a chosen file. */
void
cave_editor_export_map (CaveEditorView *self)
{
  g_autofree char *name = name_floor (self);

  if (cave_is_sandboxed ())
    cave_choose_folder (self, _ ("Export Floor for Tiled"), export_map_into);
  else
    cave_choose_file_to_write (self, _ ("Export Floor for Tiled"), name, "tmx", export_map_to);
}
