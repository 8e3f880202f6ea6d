/* Writing a copy of the dungeon, or one floor as a picture or as a map for Tiled. */
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/toasts.h"
#include "base/files/file.h"
#include "base/notice.h"
#include "generate/generate.h"
#include "render/editor/png.h"
#include "render/editor/tileset.h"
#include "tiled/export.h"

typedef struct
{
  CaveFileType type;
  char *path;
  CaveDungeon *dungeon;
  int number;
  guint64 seed;
} Export;

static int exports_under_way;

static void
free_export (gpointer data)
{
  cave_record_free (((Export *) data)->dungeon);
  g_free (((Export *) data)->path);
  g_free (data);
}

static gboolean
write_floor (const Export *export, GError **error)
{
  g_autoptr (CaveDungeon) painted =
    cave_generate_dungeon (export->dungeon, export->number, export->seed, error);
  g_autoptr (GBytes) png = NULL;

  if (painted == NULL)
    return FALSE;

  if (export->type == CAVE_FILE_MAP)
    {
      png = cave_draw_tileset (painted);
      return cave_tiled_export (painted, png, export->path, error);
    }

  png = cave_draw_png (painted, NULL);
  return cave_file_save (export->path, png, NULL, error);
}

static void
write_export (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;

  if (export->type == CAVE_FILE_DUNGEON ? cave_record_save (export->dungeon, export->path, &error)
                                        : write_floor (export, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
show_failure (gpointer owner, CaveFileType type, const GError *error)
{
  cave_show_error (owner,
                   type == CAVE_FILE_PICTURE ? _ ("Could Not Export the Picture")
                                             : _ ("Could Not Export the Dungeon"),
                   error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  const Export *export = g_task_get_task_data (G_TASK (result));
  g_autofree char *file = g_path_get_basename (export->path);
  g_autofree char *name = cave_file_display_name (file);
  g_autoptr (GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);

  if (gtk_widget_get_visible (window) && is_written)
    cave_show_toast (window, cave_toast_new (_ ("“%s” exported"), name));
  else if (gtk_widget_get_visible (window))
    show_failure (window, export->type, error);
  else if (!is_written)
    cave_notice ("%s", error->message);

  exports_under_way--;
  g_application_release (g_application_get_default ());
}

/* A picture could reach it through a link, or in a sandbox, where no extension can be added. */
static gboolean
spares_own_file (CaveEditorView *self, CaveFileType type, const char *path, GError **error)
{
  const char *own = cave_document_get_path (self->document);
  g_autofree char *tileset = cave_tiled_picture_path (path);

  if (own == NULL || type == CAVE_FILE_DUNGEON ||
      !(cave_file_is_same (path, own) ||
        (type == CAVE_FILE_MAP && cave_file_is_same (tileset, own))))
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                       _ ("That would replace the dungeon’s own file. Choose another name."));
  return FALSE;
}

/* A large floor takes seconds, so it is finished even if the editor or the window has gone. */
static void
start_export (CaveEditorView *self, CaveFileType type, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;
  Export export = { type, .number = cave_workspace_get_floor_number (self->workspace),
                    .seed = cave_workspace_get_preview_seed (self->workspace) };

  if (!spares_own_file (self, type, path, &error))
    {
      show_failure (self, type, error);
      return;
    }

  export.path = g_strdup (path);
  export.dungeon = cave_record_copy (cave_document_get_dungeon (self->document));
  task =
    g_task_new (NULL, NULL, on_written, g_object_ref (gtk_widget_get_root (GTK_WIDGET (self))));
  exports_under_way++;
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&export, sizeof export), free_export);
  g_task_run_in_thread (task, write_export);
}

void
cave_editor_finish_exports (void)
{
  while (exports_under_way > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
export_copy_to (gpointer owner, const char *path)
{
  start_export (owner, CAVE_FILE_DUNGEON, path);
}

void
cave_editor_export_copy (CaveEditorView *self)
{
  cave_choose_file_to_write (self, _ ("Export Dungeon"), cave_editor_get_title (self),
                             CAVE_FILE_DUNGEON, export_copy_to);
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
  start_export (owner, CAVE_FILE_PICTURE, path);
}

void
cave_editor_export_picture (CaveEditorView *self)
{
  g_autofree char *name = name_floor (self);

  cave_choose_file_to_write (self, _ ("Export Floor as Picture"), name, CAVE_FILE_PICTURE,
                             export_picture_to);
}

static void
export_map_to (gpointer owner, const char *path)
{
  start_export (owner, CAVE_FILE_MAP, path);
}

static void
export_map_into (gpointer owner, const char *folder)
{
  for (int copy = 1;; copy++)
    {
      g_autofree char *path = g_strdup_printf (
        "%s/floor-%d-%d.tmx", folder,
        cave_workspace_get_floor_number (CAVE_EDITOR_VIEW (owner)->workspace), copy);
      g_autofree char *tileset = cave_tiled_picture_path (path);

      if (!cave_file_exists (path) && !cave_file_exists (tileset))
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
    cave_choose_file_to_write (self, _ ("Export Floor for Tiled"), name, CAVE_FILE_MAP,
                               export_map_to);
}
