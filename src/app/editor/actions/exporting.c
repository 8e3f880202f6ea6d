#include "app/editor/actions/exporting.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/toasts.h"
#include "base/files/file.h"
#include "base/notice.h"
#include "edit/play/played.h"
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

static const char *
get_title (gpointer view)
{
  return cave_dungeon_title (cave_workspace_get_dungeon (cave_editor_workspace_of (view))->name);
}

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

/* An export must not replace the dungeon's own file, as it could through a link, or in a sandbox,
 * where no extension can be added. */
static gboolean
spares_own_file (gpointer view, CaveFileType type, const char *path, GError **error)
{
  const char *own =
    cave_document_get_path (cave_workspace_get_document (cave_editor_workspace_of (view)));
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
start_export (gpointer view, CaveFileType type, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;
  Export export = { type, .number = cave_played_number (cave_editor_workspace_of (view)),
                    .seed = cave_workspace_get_preview_seed (cave_editor_workspace_of (view)) };

  if (!spares_own_file (view, type, path, &error))
    {
      show_failure (view, type, error);
      return;
    }

  export.path = g_strdup (path);
  export.dungeon =
    type == CAVE_FILE_DUNGEON
      ? cave_record_copy (cave_workspace_get_dungeon (cave_editor_workspace_of (view)))
      : cave_played_dungeon_new (cave_editor_workspace_of (view));
  task = g_task_new (NULL, NULL, on_written, g_object_ref (gtk_widget_get_root (view)));
  exports_under_way++;
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&export, sizeof export), free_export);
  g_task_run_in_thread (task, write_export);
}

void
cave_exports_finish (void)
{
  while (exports_under_way > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
export_copy_to (gpointer view, const char *path)
{
  start_export (view, CAVE_FILE_DUNGEON, path);
}

static void
export_copy (gpointer view)
{
  cave_choose_file_to_write (view, _ ("Export Dungeon"), get_title (view), CAVE_FILE_DUNGEON,
                             export_copy_to);
}

static char *
name_floor (gpointer view)
{
  const CaveTemplate *template = cave_workspace_get_template (cave_editor_workspace_of (view));

  if (template != NULL)
    return g_strdup (template->name);

  return g_strdup_printf (
    "%d %s", cave_workspace_get_floor_number (cave_editor_workspace_of (view)), get_title (view));
}

static void
export_picture_to (gpointer view, const char *path)
{
  start_export (view, CAVE_FILE_PICTURE, path);
}

static void
export_picture (gpointer view)
{
  g_autofree char *name = name_floor (view);

  cave_choose_file_to_write (view, _ ("Export Floor as Picture"), name, CAVE_FILE_PICTURE,
                             export_picture_to);
}

static void
export_map_to (gpointer view, const char *path)
{
  start_export (view, CAVE_FILE_MAP, path);
}

static void
export_map_into (gpointer view, const char *folder)
{
  for (int copy = 1;; copy++)
    {
      g_autofree char *path =
        g_strdup_printf ("%s/floor-%d-%d.tmx", folder,
                         cave_workspace_get_floor_number (cave_editor_workspace_of (view)), copy);
      g_autofree char *tileset = cave_tiled_picture_path (path);

      if (!cave_file_exists (path) && !cave_file_exists (tileset))
        {
          export_map_to (view, path);
          return;
        }
    }
}

/* A sandbox could not write the tileset's picture beside a chosen file. */
static void
export_map (gpointer view)
{
  g_autofree char *name = name_floor (view);

  if (cave_is_sandboxed ())
    cave_choose_folder (view, _ ("Export Floor for Tiled"), export_map_into);
  else
    cave_choose_file_to_write (view, _ ("Export Floor for Tiled"), name, CAVE_FILE_MAP,
                               export_map_to);
}

void
cave_export_actions_add (CaveEditorActions *actions)
{
  static const CaveEditorAction table[] = {
    { "export", NULL, export_copy },
    { "export-picture", NULL, export_picture },
    { "export-tiled", NULL, export_map },
  };

  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table),
                           cave_editor_actions_get_view (actions));
}
